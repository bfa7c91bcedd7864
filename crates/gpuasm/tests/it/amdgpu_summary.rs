use gpuasm::amdgpu::{Demand, Module, Occupancy, OccupancyLimit, Options, Processor, WaveSize};

const KERNEL: &str = r#"
    .amdgcn_target "amdgcn-amd-amdhsa--gfx942"
    .type scale,@function
scale:
    s_getpc_b64 s[4:5]
    s_add_u32 s4, s4, helper@rel32@lo+4
    s_swappc_b64 s[30:31], s[4:5]
    v_mov_b32_e32 v0, 0
    ds_read_b32 v1, v0
    s_endpgm
    ; Occupancy: 1
    .amdhsa_kernel scale
        .amdhsa_private_segment_fixed_size 48
        .amdhsa_next_free_vgpr totalnumvgprs(scale.num_agpr, scale.num_vgpr)
        .amdhsa_next_free_sgpr 32
        .amdhsa_accum_offset 100
    .end_amdhsa_kernel
    .set scale.num_vgpr, max(2, helper.num_vgpr)
    .set scale.num_agpr, 32
    .set helper.num_vgpr, 98
    .amdgpu_metadata
---
amdhsa.kernels:
  - .name: scale // the assembler's comments may stand here
    .symbol: scale.kd
    .reqd_workgroup_size: [64, 4, 1]
    .vgpr_spill_count: 3
    .args:
      - { .name: n, .offset: 0, .size: 4, .value_kind: by_value }
      - { .offset: 8, .size: 8, .value_kind: hidden_global_offset_x }
...
    .end_amdgpu_metadata
"#;

#[test]
fn figures_come_from_directives_metadata_and_code() {
    let summary = Module::parse(KERNEL).summary();
    let [kernel] = &summary.functions[..] else { panic!() };
    let it = &kernel.resources;
    assert_eq!([it.registers, it.vgprs, it.agprs, it.sgprs], [132, 98, 32, 38].map(Some));
    assert_eq!([it.shared_bytes, it.stack_bytes, it.spilled_vgprs], [0, 48, 3].map(Some));
    assert_eq!((it.occupancy, it.occupancy_limit), (Some(3), Some("VGPRs")));
    assert_eq!((it.wave_size, it.spilled_sgprs, it.dynamic_shared), (Some(64), None, Some(true)));
    let Some([parameter]) = kernel.parameters.as_deref() else { panic!() };
    assert_eq!((parameter.name.as_deref(), parameter.size), (Some("n"), Some(4)));
    assert_eq!(kernel.launch_bounds.required_block, Some([64, 4, 1]));
    assert_eq!([kernel.calls.get("helper"), kernel.opcodes.get("v_mov_b32")], [1, 1]);
    assert_eq!(["salu", "control", "lds"].map(|work| kernel.mix.get(work)), [2, 2, 1]);
}

#[test]
fn malformed_metadata_is_reported_at_its_line() {
    let module = Module::parse(KERNEL.replace("count: 3", "count: many"));
    let fault = module.metadata().unwrap_err();
    assert_eq!(module.source().position(fault.span().start).line, 27);
    assert!(module.check().iter().any(|fault| fault.code.name == "metadata"));
    assert_eq!(module.summary().functions[0].resources.registers, Some(132));
}

/// A block of metadata with a kernel for each list of arguments, laid out as compilers do.
fn metadata_with(lists: &[&str]) -> String {
    let kernel =
        |(index, list)| format!("  - .name: k{index}\n    .args:\n{list}    .sgpr_count: 0x10\n");
    let kernels: String = lists.iter().enumerate().map(kernel).collect();
    format!(".amdgpu_metadata\n---\namdhsa.kernels:\n{kernels}...\n.end_amdgpu_metadata\n")
}

#[test]
fn lists_of_arguments_that_repeat_are_each_read_whole() {
    let (one, two) = ("      - .size: 4 ; bytes\n", "      - .size: 8\n        .size: 1\n");
    let parted = format!("{one}\n{two}");
    let module = Module::parse(metadata_with(&[&parted, one, two, "", one, &parted, two, ""]));
    let sizes = |kernel: &gpuasm::amdgpu::KernelMetadata| -> Vec<_> {
        assert_eq!(kernel.sgpr_count, Some(16));
        kernel.args.iter().filter_map(|it| it.size).collect()
    };
    let found: Vec<_> = module.metadata().unwrap().kernels.iter().map(sizes).collect();
    assert_eq!(found, [&[4, 8][..], &[4], &[8], &[], &[4], &[4, 8], &[8], &[]]);
}

#[test]
fn a_fault_late_in_long_metadata_is_reported_at_its_line() {
    let mut lists = vec!["      - .size: 4\n"; 2000];
    lists.push("      - .size: [4]\n");
    let module = Module::parse(metadata_with(&lists));
    let [fault] = &module.check()[..] else { panic!() };
    assert_eq!(fault.message, "malformed metadata: expected a whole number, found a list");
    assert_eq!(module.source().position(fault.span().start).line, 3 + 4 * 2000 + 3);
}

#[test]
fn aliases_cannot_blow_metadata_up() {
    let level = |n: u32| format!("a{n}: &a{n} [*a{0}, *a{0}, *a{0}, *a{0}]\n", n - 1);
    let levels: String = (1..40).map(level).collect();
    let module =
        Module::parse(format!(".amdgpu_metadata\na0: &a0 x\n{levels}.end_amdgpu_metadata"));
    assert!(module.metadata().unwrap_err().message.ends_with("aliases make it too long"));
}

#[test]
fn a_kernel_with_no_metadata_has_unknown_parameters() {
    let parameters = |text: String| Module::parse(text).summary().functions.remove(0).parameters;
    assert_eq!(parameters("k0: s_endpgm".into()), None);
    assert_eq!(parameters(format!("k0: s_endpgm\n{}", metadata_with(&[""]))), Some(Vec::new()));
}

#[test]
fn the_xnack_mask_must_agree_with_the_target() {
    let passes = |target: &str| {
        [0, 1].map(|value| {
            let text = format!(
                ".amdhsa_kernel k\n.amdhsa_next_free_vgpr 1\n.amdhsa_next_free_sgpr 1
                 .amdhsa_reserve_xnack_mask {value}\n.end_amdhsa_kernel"
            );
            let options = Options::default().target(target.parse().unwrap());
            Module::parse_with(text, &options).check().is_empty()
        })
    };
    assert_eq!(["gfx900", "gfx900:xnack+"].map(passes), [[false, true]; 2]);
    assert_eq!(["gfx900:xnack-", "gfx1100"].map(passes), [[true, false]; 2]);
}

#[test]
fn a_snippet_has_only_the_figures_that_its_code_settles() {
    let figures = |text: &str, options: &Options| {
        let it = Module::parse_with(text, options).summary().functions.remove(0).resources;
        [it.registers, it.sgprs, it.shared_bytes, it.occupancy]
    };
    let (text, none) = ("v_mov_b32 v63, s9\ns_endpgm", Options::default());
    let gfx803 = Options::default().target("gfx803".parse().unwrap());
    assert_eq!(figures(text, &none), [Some(64), None, None, None]);
    assert_eq!(figures(text, &gfx803), [Some(64), Some(10), None, Some(4)]);
    assert_eq!(figures(&format!("ds_read_b32 v0, v0\n{text}"), &gfx803)[3], None);
    assert_eq!(figures(&format!("s_swappc_b64 s[0:1], s[2:3]\n{text}"), &gfx803), [None; 4]);
}

#[test]
fn each_resource_can_limit_occupancy() {
    let light = Demand {
        wave_size: WaveSize::Wave64,
        vgprs: 8,
        sgprs: 16,
        lds_bytes: 0,
        workgroup_sizes: 256..=256,
        is_cu_mode: false,
    };
    let with = |change: fn(&mut Demand)| {
        let mut demand = light.clone();
        change(&mut demand);
        demand
    };
    for (processor, demand, waves, limit) in [
        ("gfx900", with(|_| ()), 10, OccupancyLimit::Hardware),
        ("gfx900", with(|it| it.sgprs = 90), 8, OccupancyLimit::Sgprs),
        ("gfx900", with(|it| it.workgroup_sizes = 1024..=1024), 8, OccupancyLimit::WorkgroupSize),
        ("gfx942", with(|it| it.lds_bytes = 32 << 10), 2, OccupancyLimit::Lds),
        ("gfx950", with(|it| it.lds_bytes = 32 << 10), 5, OccupancyLimit::Lds),
        ("gfx1030", with(|it| it.vgprs = 100), 4, OccupancyLimit::Vgprs),
        (
            "gfx1100",
            with(|it| (it.vgprs, it.wave_size) = (100, WaveSize::Wave32)),
            12,
            OccupancyLimit::Vgprs,
        ),
    ] {
        let found = Occupancy::of(Processor::from_name(processor).unwrap(), &demand);
        assert_eq!((found.waves, found.limit), (waves, limit), "{processor} {demand:?}");
    }
}
