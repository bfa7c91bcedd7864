; $ gpuasm check {}
; $ gpuasm requires {}
; $ gpuasm explain ds_read_b64 v_dot2_f32
; $ gpuasm explain v_fmac_f32_e32 --target gfx1201
	global_load_dwordx2 v[0:1], v2, s[0:1]
	s_waitcnt vmcnt(0)
	v_pk_add_f32 v[0:1], v[0:1], v[0:1]
