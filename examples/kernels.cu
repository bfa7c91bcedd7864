// The source of kernels.ptx: nvcc -ptx -arch=sm_80 kernels.cu

extern "C" __global__ void saxpy(int n, float a, const float* x, float* y) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) y[i] = a * x[i] + y[i];
}

__device__ __noinline__ float warp_sum(float value) {
    for (int step = 16; step > 0; step /= 2) value += __shfl_down_sync(~0u, value, step);
    return value;
}

template <int Threads>
__global__ __launch_bounds__(Threads) void sum(const float4* in, float* out, int n) {
    __shared__ float partial[Threads / 32];
    float total = 0;
    for (int i = blockIdx.x * Threads + threadIdx.x; i < n; i += gridDim.x * Threads) {
        float4 v = __ldg(in + i);
        total += v.x + v.y + v.z + v.w;
    }
    total = warp_sum(total);
    if (threadIdx.x % 32 == 0) partial[threadIdx.x / 32] = total;
    __syncthreads();
    if (threadIdx.x < 32) {
        total = warp_sum(threadIdx.x < Threads / 32 ? partial[threadIdx.x] : 0);
        if (threadIdx.x == 0) atomicAdd(out, total);
    }
}

template __global__ void sum<256>(const float4*, float*, int);
