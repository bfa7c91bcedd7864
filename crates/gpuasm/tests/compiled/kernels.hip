// A kernel with known resources. It declares what it needs of HIP, so it builds without ROCm.

struct dim3 {
    unsigned x, y, z;
};
extern "C" int hipLaunchKernel(const void *, dim3, dim3, void **, unsigned long, void *);

extern "C" __attribute__((global, amdgpu_flat_work_group_size(1, 256))) void
smooth(float *data, char shift) {
    __attribute__((shared)) float tile[3000];
    tile[shift] = data[shift];
    __builtin_amdgcn_s_barrier();
    data[0] = tile[3] * 3;
}
