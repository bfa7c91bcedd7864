// Kernels with known resources. REGRESSED gives `smooth` a stack; TWEAKED changes only its code.

struct Window {
    char kind;
    double weight;
    int taps[5];
};

__device__ int table[10];

extern "C" __global__ void __launch_bounds__(256) smooth(float *data, char shift, Window window) {
    __shared__ float tile[3000];
    tile[threadIdx.x] = data[shift];
    __syncthreads();
#if defined(REGRESSED)
    volatile float spare[16];
    spare[shift] = tile[0];
    tile[1] = spare[3];
#endif
#if defined(TWEAKED)
    data[0] = tile[window.taps[1]] * 5;
#else
    data[0] = tile[window.taps[1]] * 3;
#endif
}

extern "C" __global__ void pick(int *data) {
    volatile int local[8];
    local[data[1]] = table[2];
    data[0] = local[data[2]];
}
