//! Generated inputs, of shapes that real files rarely reach.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;

use anyhow::Result;

use super::inputs::Input;

/// A file is its opening, then a piece again and again with `#` counting up, then its closing.
type Shape = (&'static str, &'static [&'static str], &'static str, &'static str);

pub const PTX: &str = ".version 8.0\n.target sm_80\n.address_size 64\n";
const PTX_KERNEL: &str = ".entry k(.param .u64 p) {\n.reg .pred %p;\n.reg .b32 %r<2000000>;\n.reg .b64 %rd;\nld.param.u64 %rd, [p];\nmov.b32 %r0, 0;\n";
const AMDGPU: &str = ".amdgcn_target \"amdgcn-amd-amdhsa--gfx942\"\n.text\n";
const AMDGPU_FUNCTION: &str = ".type k,@function\nk:\n";

const SHAPES: [Shape; 9] = [
    (
        "giant-function.ptx",
        &[PTX, PTX_KERNEL],
        "$L#:\nld.global.u32 %r#, [%rd+4];\nadd.s32 %r0, %r0, %r#;\nsetp.lt.s32 %p, %r0, #;\n@%p bra $L#;\n",
        "ret;\n}\n",
    ),
    (
        "tiny-functions.ptx",
        &[PTX],
        ".visible .entry k#(.param .u64 p) {\n.reg .b64 %rd<2>;\nld.param.u64 %rd1, [p];\nret;\n}\n",
        "",
    ),
    (
        "errors.ptx",
        &[PTX, PTX_KERNEL],
        "add.s32 %r1, %rd, #;\nadd.s23 %r1, %r0, 1;\nmov.b32 %q#, 0;\n",
        "}\n",
    ),
    (
        "debug-section.ptx",
        &[PTX, PTX_KERNEL, "}\n.section .debug_info {\n"],
        ".b8 17\n.b32 #\n.b8 95, 90\n",
        "}\n",
    ),
    (
        "line-info.ptx",
        &[PTX, PTX_KERNEL],
        "\t.loc\t1 # 5\n\t.loc\t1 7 3, function_name $L__name, inlined_at 1 # 5\n$L__tmp#:\n\tadd.s32 \t%r#, %r0, #; // sum\n",
        "}\n.file 1 \"k.cu\"\n.section .debug_str {\n$L__name:\n.b8 102, 0\n}\n",
    ),
    ("one-line.ptx", &[PTX, PTX_KERNEL, "}\n.global .u32 table[] = {"], "#, ", "0};\n"),
    (
        "giant-function.s",
        &[AMDGPU, AMDGPU_FUNCTION],
        ".L#:\nglobal_load_dword v1, v[2:3], off offset:4\ns_waitcnt vmcnt(0)\nv_fma_f32 v4, v1, -v1, v4\ns_cmp_lt_i32 s0, #\ns_cbranch_scc1 .L#\n",
        "s_endpgm\n",
    ),
    (
        "tiny-functions.s",
        &[AMDGPU],
        ".type f#,@function\nf#:\nv_add_u32_e32 v0, #, v0\ns_setpc_b64 s[30:31]\n",
        "",
    ),
    ("errors.s", &[AMDGPU, AMDGPU_FUNCTION], "v_add_f23 v0, v1, #\ns_mov_b32 v0, #\n", ""),
];

pub fn generate(folder: &Path, bytes: usize) -> Result<Vec<Input>> {
    let mut inputs = Vec::new();
    for (name, opening, piece, closing) in SHAPES {
        let (path, has_errors) = (folder.join(name), name.starts_with("errors"));
        // llvm-mc takes 10 s for a megabyte of errors.
        let bytes = if has_errors { bytes / 10 } else { bytes };
        let mut file = BufWriter::new(File::create(&path)?);
        file.write_all(opening.concat().as_bytes())?;
        for number in 1..=bytes / (piece.len() + 5 * piece.matches('#').count()) {
            file.write_all(piece.replace('#', &number.to_string()).as_bytes())?;
        }
        file.write_all(closing.as_bytes())?;
        file.flush()?;
        inputs.push(Input { has_errors, ..Input::open(&path, folder)? });
    }
    Ok(inputs)
}
