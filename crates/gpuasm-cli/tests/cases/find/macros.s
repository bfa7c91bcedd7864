; $ gpuasm find global_load_* {}
; $ gpuasm find global_*.offset:8 {} --format json
; $ gpuasm find scratch_* {}
	.file 1 "/src" "copy.cl"
copy:
	.loc 1 3 9 ; copy.cl:3:9 @[ copy.cl:12:2 ]
	.irp i, 1, 2
	global_load_dword v\i, v0, s[0:1] offset:4*\i
	.endr
	s_endpgm
