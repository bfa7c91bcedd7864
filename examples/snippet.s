global_load_dwordx2 v[0:1], v2, s[0:1]
s_waitcnt vmcnt(0)
v_pk_add_f32 v[0:1], v[0:1], v[0:1]
