; $ gpuasm check {} --target gfx942 --defsym ROWS=0x2
; $ gpuasm check {} --format concise
; $ gpuasm check {} --target gfx94
; $ gpuasm check {} --defsym ROWS
.include "macros.inc"

main:
.rept ROWS
	clear 4
.endr
	clear 3
	clear 4, 5
	claer 6
	s_cbranch_scc0 mian
	s_endpgm
