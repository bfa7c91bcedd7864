#!/bin/sh
# Stands in for `ptxas … -o OUTPUT` on the PTX in libfoo.so.
for output; do :; done
cp kernels.cubin "$output"
