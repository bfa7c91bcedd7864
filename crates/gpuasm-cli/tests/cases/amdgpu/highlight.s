s_add_u32 s0, vcc_lo, 1<<2
; $ gpuasm highlight {} --color always
; $ gpuasm highlight {} --format html
; $ gpuasm highlight {} --format json
