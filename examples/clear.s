.macro clear first, last
  v_mov_b64 v[\first:\last], 0
.endm
clear 3, 1
