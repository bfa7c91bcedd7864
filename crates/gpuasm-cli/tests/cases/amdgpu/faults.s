; $ gpuasm check {}
	.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
faults:
	s_load_dwordx4 s[2:5], s[0:1], 0
	global_load_dword v1, v[2:3], s[0:1] offset:16
	global_load_dword v1, v[2:3], off glc
	buffer_load_dword v1, v2, s[4:7], 0
	v_add_nc_u32 v1, v1, v2
	v_fma_f32 v1, s0, s1, v2
	v_mull_f32_e32 v1, v1, v2
	v_mov_b32 v9, 0
	s_endpgm
	.rodata
	.amdhsa_kernel faults
		.amdhsa_next_free_vgpr 4
		.amdhsa_next_free_sgpr 8
		.amdhsa_accum_offset 4
	.end_amdhsa_kernel
