; $ gpuasm info {}
; $ gpuasm info {} --function fill
; $ gpuasm tree {} --function fill
; $ gpuasm check {}
; $ gpuasm highlight {} --strip
	.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
	.amdhsa_code_object_version 6
	.text
	.globl	_Z4fillPf
	.type	_Z4fillPf,@function
_Z4fillPf:                              ; @_Z4fillPf
.Lfunc_begin0:
	.loc	1 3 0
	s_load_b64 s[0:1], s[0:1], 0x0
	v_dual_mov_b32 v1, 1.0 :: v_dual_lshlrev_b32 v0, 2, v0
	v_mul_f32_e64 v1, -|v1|, 0.5 clamp
	s_waitcnt lgkmcnt(0)
	global_store_b32 v0, v1, s[0:1] offset:16
	s_endpgm

	.rodata
	.amdhsa_kernel _Z4fillPf
		.amdhsa_group_segment_fixed_size 32768
		.amdhsa_wavefront_size32 1
		.amdhsa_next_free_vgpr 2
		.amdhsa_next_free_sgpr 2
	.end_amdhsa_kernel
	.amdgpu_metadata
---
amdhsa.kernels:
  - .name: _Z4fillPf
    .symbol: _Z4fillPf.kd
    .max_flat_workgroup_size: 256
    .sgpr_spill_count: 0
    .vgpr_spill_count: 0
    .args:
      - { .offset: 0, .size: 8, .value_kind: global_buffer }
...
	.end_amdgpu_metadata
