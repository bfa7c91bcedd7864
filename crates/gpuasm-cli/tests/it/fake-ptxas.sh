#!/bin/sh
# Stands in for `ptxas -v -arch=sm_80 INPUT -o OUTPUT` on the PTX of kernels.cu, with made-up spills.
set -e
test "$2" = -arch=sm_80
grep -q '.entry pick' "$3"
cp "$(dirname "$0")/../../../gpuasm/tests/compiled/kernels.cubin" "$5"
echo 'ptxas info    : Function properties for pick' >&2
echo '    32 bytes stack frame, 8 bytes spill stores, 4 bytes spill loads' >&2
