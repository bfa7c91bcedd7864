//! Files as people have them.

use std::fs;
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::tempdir;

use crate::run::{Outcome, gpuasm};

const KERNEL: &str = "\
// A comment
.version 8.0
.target sm_80
.entry fill(.param .u8 tag, .param .u64 out)
{
    .reg .b64 %rd<2>;
    ld.param.u64 %rd1, [out];
    ret;
}
";

const BANNER: &str =
    "\nFatbin ptx code:\n================\narch = sm_80\ncode version = [8,0]\ncompressed\n\n";

fn piped(args: &[&str], input: &[u8]) -> Outcome {
    gpuasm(&std::env::temp_dir(), args, input)
}

fn modules(outcome: &Outcome) -> Vec<Value> {
    serde_json::from_str::<Value>(&outcome.stdout).unwrap()["modules"].as_array().unwrap().clone()
}

#[test]
fn every_way_to_save_a_file_gives_the_same_result() {
    let utf16 = |order: fn(u16) -> [u8; 2]| {
        format!("\u{FEFF}{KERNEL}").encode_utf16().flat_map(order).collect()
    };
    let variants: [(&str, Vec<u8>); 7] = [
        ("CRLF", KERNEL.replace('\n', "\r\n").into()),
        ("byte-order mark", format!("\u{FEFF}{KERNEL}").into()),
        ("UTF-16LE", utf16(u16::to_le_bytes)),
        ("UTF-16BE", utf16(u16::to_be_bytes)),
        ("Latin-1", [b"// caf\xE9", KERNEL.as_bytes()].concat()),
        ("trailing NUL", format!("{KERNEL}\0").into()),
        ("banner", format!("{BANNER}{KERNEL}").into()),
    ];
    for command in [["info", "-", "--format", "json"], ["check", "-", "--format", "json"]] {
        let clean = piped(&command, KERNEL.as_bytes());
        for (name, bytes) in &variants {
            let outcome = piped(&command, bytes);
            assert_eq!(
                (outcome.status, &outcome.stdout, &*outcome.stderr),
                (0, &clean.stdout, ""),
                "{name}"
            );
        }
    }
}

#[test]
fn a_dump_of_several_modules_keeps_the_lines_of_the_file() {
    let dump = format!("{BANNER}{KERNEL}{BANNER}{}", KERNEL.replace("ret;", "rte;"));
    assert_eq!(modules(&piped(&["info", "-", "--format", "json"], dump.as_bytes())).len(), 2);
    let check = piped(&["check", "-", "--format", "concise"], dump.as_bytes());
    assert!(check.stdout.starts_with("<stdin>:31:5: error[unknown-opcode]"), "{}", check.stdout);
}

#[test]
fn a_file_that_is_no_input_gets_one_line() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("empty.ptx"), "").unwrap();
    fs::write(folder.path().join("host.c"), "#include <stdio.h>\nint main() { return 0; }\n")
        .unwrap();
    fs::write(folder.path().join("mac.ptx"), KERNEL.replace('\n', "\r")).unwrap();
    fs::write(folder.path().join("pasted.ptx"), format!("\x1b[32m{KERNEL}")).unwrap();
    for (name, cause) in [
        ("mac.ptx", "CR alone"),
        ("pasted.ptx", "colour codes"),
        ("empty.ptx", "is empty"),
        ("host.c", "neither PTX nor"),
        ("missing.ptx", "cannot open"),
    ] {
        let Outcome { status, stdout, stderr } = gpuasm(folder.path(), &["info", name], b"");
        assert_eq!((status, &*stdout, stderr.lines().count()), (2, "", 1), "{stderr}");
        assert!(stderr.contains(name) && stderr.contains(cause), "{stderr}");
    }
}

#[test]
fn a_directory_is_read_in_order_whatever_its_files_are_called() {
    let folder = tempdir().unwrap();
    let names = ["a b.txt", "b.ptx", "c", "ü.ptx"];
    for name in names {
        fs::write(folder.path().join(name), KERNEL).unwrap();
    }
    fs::write(folder.path().join("README.md"), "Kernels, kept as PTX.\n").unwrap();
    let outcome = gpuasm(folder.path(), &["info", ".", "--format", "json"], b"");
    let paths: Vec<_> = modules(&outcome)
        .iter()
        .map(|module| module["path"].as_str().unwrap()[2..].to_owned())
        .collect();
    assert_eq!((outcome.status, paths), (0, names.map(String::from).to_vec()));
}

#[test]
fn text_from_the_input_cannot_steer_the_terminal() {
    let input = format!("{KERNEL}.file 1 \"\x1b[2J\u{9b}\"\n\x1b]0;title\x07 oops;\n");
    for command in ["tree", "check", "info"] {
        let Outcome { stdout, stderr, .. } = piped(&[command, "-"], input.as_bytes());
        assert!(!(stdout + &stderr).contains(['\x1b', '\x07', '\u{9b}']), "{command}");
    }
}

#[test]
fn nesting_works_up_to_its_limit_and_is_refused_past_it() {
    let nested = |depth: usize| {
        KERNEL.replace("ret;", &format!("{}ret;{}", "{".repeat(depth), "}".repeat(depth)))
    };
    for format in ["human", "json"] {
        assert_eq!(piped(&["tree", "-", "--format", format], nested(1024).as_bytes()).status, 0);
    }
    let refused = piped(&["check", "-", "--format", "concise"], nested(100_000).as_bytes());
    assert_eq!((refused.status, refused.stdout.lines().count()), (1, 1));
    assert!(refused.stdout.contains("error[limit]"));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("long.ptx");
    fs::write(&path, KERNEL.replace("ret;", &"ret;\n".repeat(20_000))).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_gpuasm"));
    let mut child = command
        .arg("tree")
        .arg(path)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}
