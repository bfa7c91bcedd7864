// The source of kernels.s:
// clang -S -O2 --offload-arch=gfx942 --offload-device-only -nogpuinc -nogpulib kernels.hip

#define KERNEL extern "C" __attribute__((global, amdgpu_flat_work_group_size(256, 256))) void
#define LANE __builtin_amdgcn_workitem_id_x()
#define GROUP __builtin_amdgcn_workgroup_id_x()

KERNEL saxpy(int n, float a, const float* x, float* y) {
    int i = GROUP * 256 + LANE;
    if (i < n) y[i] = a * x[i] + y[i];
}

KERNEL sum(const float* in, float* out, int n, int stride) {
    __attribute__((shared)) float partial[256];
    float total = 0;
    for (int i = GROUP * 256 + LANE; i < n; i += stride) total += in[i];
    partial[LANE] = total;
#pragma nounroll
    for (unsigned step = 128; step > 0; step /= 2) {
        __builtin_amdgcn_fence(__ATOMIC_ACQ_REL, "workgroup");
        __builtin_amdgcn_s_barrier();
        if (LANE < step) partial[LANE] += partial[LANE + step];
    }
    if (LANE == 0) out[GROUP] = partial[0];
}
