	.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
	.globl sum
	.type sum,@function
sum:
	s_load_b64 s[2:3], s[0:1], 0x0
	v_lshlrev_b32_e32 v1, 2, v0
	v_xor_b32_e32 v1, 1, v1
	v_xor_b32_e32 v1, 2, v1
	v_xor_b32_e32 v1, 3, v1
	v_xor_b32_e32 v1, 4, v1
	v_xor_b32_e32 v1, 5, v1
	v_xor_b32_e32 v1, 6, v1
	s_waitcnt lgkmcnt(0)
	global_store_b32 v0, v1, s[2:3]
	s_endpgm
	.section .rodata
	.amdhsa_kernel sum
		.amdhsa_user_sgpr_count 2
		.amdhsa_next_free_vgpr 2
		.amdhsa_next_free_sgpr 4
	.end_amdhsa_kernel
