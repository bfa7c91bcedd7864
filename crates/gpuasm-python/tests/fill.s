; Größe ≥ 0 🙂
	.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
	.amdhsa_code_object_version 6
	.text
	.globl fill
	.type fill,@function
fill:
	s_load_b64 s[0:1], s[0:1], 0x0
	v_dual_mov_b32 v1, 1.0 :: v_dual_lshlrev_b32 v0, 2, v0
	s_mov_b32 s2, 4
	s_waitcnt lgkmcnt(0)
.Lagain:
	v_mul_f32_e64 v1, -|v1|, 0.5 clamp
	s_sub_u32 s2, s2, 1
	s_cbranch_scc0 .Lagain
	global_store_b32 v0, v1, s[0:1] offset:16
	s_endpgm

	.rodata
	.amdhsa_kernel fill
		.amdhsa_group_segment_fixed_size 256
		.amdhsa_wavefront_size32 1
		.amdhsa_next_free_vgpr 2
		.amdhsa_next_free_sgpr 3
	.end_amdhsa_kernel
	.amdgpu_metadata
---
amdhsa.version: [1, 2]
amdhsa.kernels:
  - .name: fill
    .symbol: fill.kd
    .kernarg_segment_size: 8
    .kernarg_segment_align: 8
    .group_segment_fixed_size: 256
    .private_segment_fixed_size: 0
    .wavefront_size: 32
    .sgpr_count: 3
    .vgpr_count: 2
    .max_flat_workgroup_size: 256
    .args:
      - .offset: 0
        .size: 8
        .value_kind: global_buffer
...
	.end_amdgpu_metadata
