use gpuasm::amdgpu::{ModifierKind, Module, ParameterKind, RegisterFile};
use gpuasm::text::RewriteError;

/// Eight VGPRs and four AGPRs, with `ARGS` in place of its list of arguments.
const KERNEL: &str = r#".amdgcn_target "amdgcn-amd-amdhsa--gfx90a"
k:
  s_endpgm
.amdhsa_kernel k
  .amdhsa_kernarg_size 4
  .amdhsa_next_free_vgpr 12
  .amdhsa_accum_offset 8
  .amdhsa_next_free_sgpr 5
.end_amdhsa_kernel
.amdgpu_metadata
amdhsa.kernels:
  - .symbol: k.kd
ARGS
    .kernarg_segment_size: 4
    .sgpr_count: 11
    .vgpr_count: 12
.end_amdgpu_metadata
"#;

#[test]
fn fresh_registers_grow_the_descriptor_and_metadata() {
    let module = Module::parse(KERNEL.replace("ARGS", ""));
    let (mut edit, kernel) = (module.edit(), module.kernels().next().unwrap());
    let wanted = [(RegisterFile::Vector, 1), (RegisterFile::Vector, 2), (RegisterFile::Scalar, 4)];
    let given = wanted.map(|(file, count)| edit.fresh_register(kernel, file, count).unwrap());
    assert_eq!(given.map(|register| register.to_string()), ["v8", "v[10:11]", "s[8:11]"]);
    assert!(edit.fresh_register(kernel, RegisterFile::Scalar, 91).is_err());

    let grown = edit.apply().unwrap();
    let kernel = grown.kernels().next().unwrap();
    let fields = ["accum_offset", "next_free_vgpr", "next_free_sgpr"];
    assert_eq!(fields.map(|name| kernel.descriptor().unwrap().get(name).unwrap()), [12, 16, 12]);
    let metadata = kernel.metadata().unwrap();
    assert_eq!((metadata.vgpr_count, metadata.sgpr_count), (Some(16), Some(18)));
}

#[test]
fn a_called_function_has_no_fresh_registers() {
    let module = Module::parse("f: s_setpc_b64 s[30:31]");
    let function = module.functions().next().unwrap();
    let error = module.edit().fresh_register(function, RegisterFile::Vector, 1).unwrap_err();
    assert_eq!(error.to_string(), "`f` has no registers that are known to be free");
}

#[test]
fn arguments_join_any_list() {
    for list in ["", "    .args: []", "    .args:\n      - .offset: 0\n        .size: 4"] {
        let module = Module::parse(KERNEL.replace("ARGS", list));
        let (mut edit, kernel) = (module.edit(), module.kernels().next().unwrap());
        assert_eq!(edit.add_parameter(kernel, "log", ParameterKind::GlobalPointer).unwrap(), 8);
        assert_eq!(edit.add_parameter(kernel, "n", ParameterKind::Value(2)).unwrap(), 16);
        edit.add_variable("hits", 8, 8);

        let grown = edit.apply().unwrap();
        let metadata = &grown.metadata().unwrap().kernels[0];
        let added = metadata.args.iter().filter_map(|it| it.name.as_deref().zip(it.offset));
        assert_eq!(added.collect::<Vec<_>>(), [("log", 8), ("n", 16)], "{grown}");
        assert_eq!(metadata.kernarg_segment_size, Some(18));
        assert_eq!(grown.descriptors().next().unwrap().get("kernarg_size"), Some(18));
        assert_eq!(grown.summary().variables[0].name, "hits");
    }
}

#[test]
fn lines_and_dual_issues_stay_whole() {
    let module = Module::parse(
        "top: ds_read_b32 v0, v1 offset:4 gds ; why\n  v_dual_mov_b32 v0, 0 :: v_dual_mov_b32 v1, 0",
    );
    let [read, first, second] = module.instructions().collect::<Vec<_>>()[..] else { panic!() };
    let mut edit = module.edit();
    edit.insert_before(read, "s_nop 0");
    edit.delete(read.modifier(ModifierKind::Offset).unwrap());
    edit.insert_before(second, "s_nop 1");
    edit.insert_after(first, "s_nop 2");
    edit.replace(second.operands().get(1).unwrap(), "1.0");
    assert_eq!(
        edit.apply().unwrap().to_string(),
        "top: s_nop 0\nds_read_b32 v0, v1 gds ; why\n  s_nop 1\n  \
         v_dual_mov_b32 v0, 0 :: v_dual_mov_b32 v1, 1.0\n  s_nop 2\n"
    );
}

#[test]
fn what_a_macro_expands_to_cannot_be_edited() {
    let module = Module::parse(".rept 2\n s_nop 0\n.endr\n");
    let mut edit = module.edit();
    edit.delete(module.instructions().next().unwrap());
    assert!(matches!(edit.apply(), Err(RewriteError::NotInSource(_))));
}
