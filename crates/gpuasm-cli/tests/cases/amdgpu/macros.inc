.macro clear first
	v_mov_b64 v[\first:\first+1], 0
.endm
