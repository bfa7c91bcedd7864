// A kernel whose stack has no bound.

extern "C" __device__ __noinline__ int fibonacci(int n) {
    return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);
}

extern "C" __global__ void recurse(int *data) {
    data[0] = fibonacci(data[1]);
}
