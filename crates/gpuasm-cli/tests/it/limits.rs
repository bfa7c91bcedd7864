//! Every command, on input past a limit and on valid input at an extreme.

use std::fs;

use serde_json::json;
use tempfile::TempDir;

use crate::run::{Outcome, gpuasm};

/// Each is followed by the file, which `diff` thus compares with itself.
const COMMANDS: &[&str] = &[
    "info",
    "tree",
    "check",
    "requires",
    "highlight --strip",
    "fmt",
    "find *",
    "diff input",
    "extract --function k",
    "cfg",
    "report",
];

/// Deep enough to overflow any stack that it reached.
const TOO_DEEP: usize = 100_000;
const DEEP: usize = 1000;
const MAX_REFUSAL_BYTES: usize = 4000;

fn nest(open: &str, inside: &str, close: &str, depth: usize) -> String {
    open.repeat(depth) + inside + &close.repeat(depth)
}

fn ptx(body: &str) -> Vec<u8> {
    format!(".version 8.0\n.target sm_80\n.entry k() {{\n.reg .b32 r;\n{body}\nret;\n}}\n").into()
}

fn amdgpu(body: &str) -> Vec<u8> {
    format!(".amdgcn_target \"amdgcn-amd-amdhsa--gfx942\"\n.globl k\nk:\n{body}\ns_endpgm\n").into()
}

/// Each kind of nesting, at one depth.
fn nested(depth: usize) -> Vec<Vec<u8>> {
    let mov = |value: String| amdgpu(&format!("s_mov_b32 s0, {value}"));
    let table = format!(".global .u32 g{} = ", "[1]".repeat(DEEP));
    vec![
        ptx(&nest("{", "", "}", depth)),
        ptx(&format!("mov.b32 r, {};", nest("(", "1", ")", depth))),
        ptx(&format!("{table}{};", nest("{", "1", "}", depth))),
        mov(nest("(", "1", ")", depth)),
        mov(nest("max(", "1", ")", depth)),
        mov(nest("~", "1", "", depth)),
    ]
}

/// A fixture with its unpacked size, at `offset`, replaced.
fn claiming(name: &str, offset: usize, size: u64) -> Vec<u8> {
    let mut file = fs::read(crate::compiled::binaries().join(name)).unwrap();
    file[offset..][..8].copy_from_slice(&size.to_le_bytes());
    file
}

/// A bundle that truly unpacks to `contents`.
fn packed_bundle(contents: &[u8]) -> Vec<u8> {
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(contents, 6);
    let sizes = [32 + packed.len() as u64, contents.len() as u64, 0].map(u64::to_le_bytes);
    [b"CCOB\x03\0\0\0", sizes.as_flattened(), &packed].concat()
}

fn past_a_limit() -> Vec<Vec<u8>> {
    let row = [[0, 0, 1].map(u64::to_le_bytes).as_flattened(), b"x"].concat();
    let table = [&b"__CLANG_OFFLOAD_BUNDLE__"[..], &[0x7F; 8], &row.repeat(2000)].concat();
    let others = [
        amdgpu(".rept 1000000\n.rept 1000000\ns_nop 0\n.endr\n.endr"),
        amdgpu(&nest(".rept 1\n", "", ".endr\n", 200)),
        amdgpu(".macro m\nm\nm\n.endm\nm"),
        amdgpu(".include \"input\"\n.include \"input\""),
        claiming("ptx.fatbin", 72, u64::MAX),
        claiming("ptx.fatbin", 72, 18_000_000),
        claiming("concat.fatbin", 72, 1 << 40),
        packed_bundle(&table),
    ];
    [nested(TOO_DEEP), others.into()].concat()
}

fn extreme() -> Vec<Vec<u8>> {
    let others = [
        ptx(".reg .b32 %q<2000000000>;\nmov.b32 %q1999999999, 1;"),
        ptx(&format!("mov.b32 r, {};", nest("-", "1", "", TOO_DEEP))),
        ptx(&format!("mov.b32 r, {};", nest("1?1:", "1", "", TOO_DEEP / 4))),
        amdgpu(&format!("s_mov_b32 s0, {}\nx = 0", nest("x+", "1", "", TOO_DEEP / 4))),
        amdgpu(&nest(".if 1\n", "", ".endif\n", TOO_DEEP / 10)),
        amdgpu(&nest(
            ".rept 1\n",
            &format!(".long {}\n", nest("(", "1", ")", DEEP)),
            ".endr\n",
            120,
        )),
        amdgpu(".fill 0x7FFFFFFFFFFFFFFF, 8, 0\n.space 1 << 62\n.p2align 31"),
    ];
    [nested(DEEP), others.into()].concat()
}

fn folder_with(input: &[u8]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("input"), input).unwrap();
    folder
}

/// Runs each command on `files`, and gives `judge` a description of the run for its messages.
fn run_all(input: &[u8], files: &[&str], judge: impl Fn(&Outcome, &str)) {
    let folder = folder_with(input);
    let start = String::from_utf8_lossy(&input[..input.len().min(120)]);
    for command in COMMANDS {
        let files = if command.starts_with("diff") { &files[..1] } else { files };
        let args: Vec<_> = command.split(' ').chain(files.iter().copied()).collect();
        let outcome = gpuasm(folder.path(), &args, b"");
        judge(&outcome, &format!("`{command}` on {start:?}: {:.500}", outcome.stderr));
    }
}

#[test]
fn input_past_a_limit_gets_a_short_refusal() {
    for input in past_a_limit() {
        run_all(&input, &["input"], |outcome, run| {
            let output = outcome.stdout.clone() + &outcome.stderr;
            assert!(matches!(outcome.status, 1 | 2), "{run}");
            assert!(output.len() < MAX_REFUSAL_BYTES && output.contains("limit"), "{run}");
        });
    }
}

#[test]
fn tables_that_pack_to_nothing_are_refused() {
    const SECTIONS: u16 = 60_000;
    let mut object = fs::read(crate::compiled::binaries().join("kernels.hsaco")).unwrap();
    // The section headers come last, and their count is at 60.
    object[60..62].copy_from_slice(&SECTIONS.to_le_bytes());
    object.resize(object.len() + 64 * usize::from(SECTIONS), 0);
    let row = [1, 64, object.len() as u64, 8].map(u64::to_le_bytes);
    let bundle = [b"__CLANG_OFFLOAD_BUNDLE__", row.as_flattened(), b"hip-gfx9", &object].concat();
    let outcome = gpuasm(folder_with(&packed_bundle(&bundle)).path(), &["info", "input"], b"");
    assert!(outcome.status == 2 && outcome.stderr.contains("past the limit"), "{}", outcome.stderr);
}

#[test]
fn no_limit_on_parsing_holds_up_plain_highlighting() {
    for input in nested(TOO_DEEP) {
        let outcome = gpuasm(folder_with(&input).path(), &["highlight", "input"], b"");
        assert!(outcome.status == 0 && outcome.stdout.as_bytes() == input, "{}", outcome.stderr);
    }
}

#[test]
fn valid_extremes_work_on_the_stacks_of_worker_threads() {
    for input in extreme() {
        run_all(&input, &["input", "input"], |outcome, run| {
            let is_ambiguous = outcome.stderr.contains("2 modules have such a function");
            assert!(outcome.status == 0 || is_ambiguous, "{run}");
        });
    }
}

#[test]
fn the_language_server_answers_on_all_of_them() {
    let texts = [past_a_limit(), extreme()].concat().into_iter();
    for text in texts.filter_map(|input| String::from_utf8(input).ok()) {
        let folder = folder_with(text.as_bytes());
        let uri = format!("file://{}", folder.path().join("input").display());
        let file = json!({"uri": uri, "languageId": "", "version": 1, "text": text});
        let place = json!({"textDocument": {"uri": uri}, "position": {"line": 2, "character": 7}});
        let mut messages = vec![
            json!({"id": 0, "method": "initialize", "params": {}}),
            json!({"method": "textDocument/didOpen", "params": {"textDocument": file}}),
        ];
        let queries = ["hover", "definition", "documentSymbol", "foldingRange"];
        let request =
            |it| json!({"id": 1, "method": format!("textDocument/{it}"), "params": place});
        messages.extend(queries.map(request));
        messages.extend([json!({"id": 2, "method": "shutdown"}), json!({"method": "exit"})]);
        let framed =
            |message: String| format!("Content-Length: {}\r\n\r\n{message}", message.len());
        let input: String = messages.iter().map(|message| framed(message.to_string())).collect();
        let outcome = gpuasm(folder.path(), &["lsp"], input.as_bytes());
        let answers = outcome.stdout.matches(r#""id":1,"result""#).count();
        assert_eq!((outcome.status, answers), (0, queries.len()), "{text:.120}");
    }
}
