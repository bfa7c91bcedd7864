//! The PTX parser and checker, and all that builds on them.
#![no_main]

use gpuasm::summary::Isa;
use gpuasm_fuzz::{for_each_module, invariants, use_one_thread};
use libfuzzer_sys::{Corpus, fuzz_target};

fuzz_target!(init: use_one_thread(), |data: &[u8]| -> Corpus {
    for_each_module(data, Isa::Ptx, invariants::assert_some)
});
