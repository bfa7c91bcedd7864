; $ gpuasm fmt {}
; $ gpuasm extract {} --function second
.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
WIDTH=4
.macro load to,  at=0

ds_load_b32 v[ \to ],v0   offset: \at
  .if \at>8
s_nop 0
  .endif
.endm
.text
.globl first
.p2align 8
first:   load 1  WIDTH*2 ; spaces part arguments
 v_pk_add_f16 v0 ,v1,v2 op_sel:[0, 1]
 v_dual_mov_b32 v0,0::v_dual_mov_b32 v1,0
	s_endpgm


.globl second
.p2align 8
second:
# A comment.
 s_waitcnt vmcnt( 0 )  lgkmcnt(0) // both
 s_add_u32 s0,s0,table@rel32@lo+4
 s_endpgm
.rodata
table: .long 1,2
.size table,8
.p2align 6
.amdhsa_kernel first
.amdhsa_next_free_vgpr   3
.amdhsa_next_free_sgpr 0
.end_amdhsa_kernel
.p2align 6
.amdhsa_kernel second
.amdhsa_next_free_vgpr 0
.amdhsa_next_free_sgpr 1
.end_amdhsa_kernel
.amdgpu_metadata
amdhsa.kernels:
  - .name:   first
    .symbol: first.kd
  - { .name: second, .symbol: second.kd }
amdhsa.version: [1,2]
.end_amdgpu_metadata
