//! `tree --format json` has a writer of its own, which must agree with the library.

use std::path::Path;

use gpuasm::{amdgpu, ptx};
use serde_json::{Value, to_value};

use crate::run::gpuasm;

fn printed(text: &str) -> Value {
    let outcome = gpuasm(Path::new("."), &["tree", "-", "--format", "json"], text.as_bytes());
    serde_json::from_str::<Value>(&outcome.stdout).unwrap()["modules"][0]["nodes"][0].take()
}

#[test]
fn ptx_is_printed_as_it_serialises() {
    let text = ".version 8.0\n.target sm_80\n.file 1 \"a\\é\tb\"\n.global .f32 x[2] = {0.5, 1e9};\n\
                .entry k() {\n@!%p ld.global.v2.u32 {a, _}, [x+-8];\nmov.u64 a, 9999999999; ?\n}";
    assert_eq!(printed(text), to_value(ptx::Module::parse(text)).unwrap());
}

#[test]
fn amdgpu_is_printed_as_it_serialises() {
    let text = "\"a\\\"b\":\n v_add_f32 v0, -|v1|, 0.5 clamp\n s_waitcnt vmcnt(0)\n s_endpgm\n";
    assert_eq!(printed(text), to_value(amdgpu::Module::parse(text)).unwrap());
}
