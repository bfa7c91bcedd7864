#!/bin/sh
# Builds the binaries in this folder from its sources. They are committed, so that the tests need
# no vendor tool. It needs CUDA 13.5 and LLVM 22 on PATH; LLVM=-22 picks Debian's names.
set -eu
cd "$(dirname "$0")"
LLVM=${LLVM:-}

two_targets="-gencode arch=compute_80,code=sm_80 -gencode arch=compute_90a,code=[sm_90a,compute_90a]"
set -f
nvcc -c kernels.cu -o kernels.o $two_targets -Xfatbin -compress-all
nvcc -fatbin kernels.cu -o lz4.fatbin $two_targets -Xfatbin -compress-all --compress-mode speed
nvcc -fatbin kernels.cu -o concat.fatbin $two_targets -Xfatbin -compress-all --concat -Xptxas -O2
nvcc -fatbin kernels.cu -o ptx.fatbin -gencode arch=compute_80,code=compute_80
nvcc -cubin kernels.cu -o kernels.cubin -arch=sm_80
nvcc -cubin kernels.cu -o regressed.cubin -arch=sm_80 -DREGRESSED
nvcc -cubin kernels.cu -o tweaked.cubin -arch=sm_80 -DTWEAKED
nvcc -cubin recursive.cu -o recursive.cubin -arch=sm_80
nvcc -cubin recursive.cu -o unlinked.cubin -arch=sm_80 -rdc=true

hip="clang$LLVM -x hip kernels.hip -O2 -nogpuinc -nogpulib -fuse-cuid=none -fno-ident"
$hip --offload-arch=gfx942 --cuda-device-only -S -o kernels.s
"llvm-mc$LLVM" -triple=amdgcn-amd-amdhsa -mcpu=gfx942 -filetype=obj kernels.s -o kernels.hsaco
$hip --offload-arch=gfx90a:xnack- --offload-arch=gfx1100 --cuda-device-only -c -o kernels.hipfb
$hip --offload-arch=gfx90a:xnack- --offload-arch=gfx1100 --offload-compress -c -o hip.o

rm -f libkernels.a
"llvm-ar$LLVM" rcD libkernels.a kernels.o hip.o

# The fatbin lies in plain data here, where no section name gives it away.
printf '.section .rdata,"dr"\n.byte 0\n.incbin "lz4.fatbin"\n' |
    "llvm-mc$LLVM" -triple=x86_64-pc-windows-msvc -filetype=obj -o kernels.obj
"lld-link$LLVM" /dll /noimplib /noentry /Brepro /out:kernels.dll kernels.obj
chmod -x kernels.dll
