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
    let [parameter] = &kernel.parameters[..] else { panic!() };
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
