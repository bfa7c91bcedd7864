//! The readers of compiled files.
#![no_main]

use gpuasm_fuzz::{invariants, use_one_thread};
use libfuzzer_sys::fuzz_target;

fuzz_target!(init: use_one_thread(), |data: &[u8]| invariants::compiled_file_is_read(data));
