; The wait covers only the first of the two loads.
.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
.globl add
add:
    s_load_dwordx2 s[2:3], s[0:1], 0
    s_waitcnt lgkmcnt(0)
    global_load_dword v1, v0, s[2:3]
    global_load_dword v2, v0, s[2:3] offset:4
    s_waitcnt vmcnt(1)
    v_add_f32 v1, v1, v2
    global_store_dword v0, v1, s[2:3]
    s_endpgm
