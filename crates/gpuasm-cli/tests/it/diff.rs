//! `diff` on compiled files and directories.

use std::fs;

use serde_json::Value;
use tempfile::tempdir;

use crate::compiled::run;
use crate::run::gpuasm;

#[test]
fn machine_code_is_the_same_only_if_its_bytes_are() {
    for same in
        ["kernels.cubin kernels.cubin", "kernels.o libkernels.a --target sm_80", "hip.o hip.o"]
    {
        let outcome = run(&format!("diff {same}"));
        assert_eq!(outcome.status, 0, "{same}: {}{}", outcome.stdout, outcome.stderr);
    }
    let tweaked = run("diff kernels.cubin tweaked.cubin");
    assert_eq!(tweaked.status, 1);
    assert!(tweaked.stdout.contains("compared by its bytes"), "{}", tweaked.stdout);
}

#[test]
fn only_a_regression_fails_a_gate() {
    let gated = |builds| run(&format!("diff {builds} --fail-on stack_bytes --format json"));
    assert_eq!(gated("kernels.cubin tweaked.cubin").status, 0);
    assert_eq!(gated("regressed.cubin kernels.cubin").status, 0);
    let failed = gated("kernels.cubin regressed.cubin");
    let report: Value = serde_json::from_str(&failed.stdout).unwrap();
    assert_eq!((failed.status, &report["regressions"][0]["metric"]), (1, &"stack_bytes".into()));
    assert_eq!(run("diff kernels.o kernels.o --fail-on registers").status, 0);
}

#[test]
fn what_cannot_be_compared_is_no_pass() {
    for (arguments, cause) in [
        ("kernels.cubin kernels.cubin --fail-on vgprs", "`vgprs` is not known"),
        ("kernels.s kernels.hsaco", "can't be compared"),
        ("kernels.cubin recursive.cubin --fail-on registers", "no kernel is in both"),
    ] {
        let outcome = run(&format!("diff {arguments}"));
        assert_eq!(outcome.status, 2);
        assert!(outcome.stderr.contains(cause), "{}", outcome.stderr);
    }
}

#[test]
fn directories_are_paired_by_their_symbols_and_kernels_may_move() {
    let folder = tempdir().unwrap();
    let write = |path: &str, kernels: &[(&str, u32)]| {
        let kernel =
            |(name, bytes): &(&str, u32)| format!(".entry {name}() {{ .local .b8 s[{bytes}]; }}\n");
        let text = ".version 8.0 .target sm_80\n".to_owned()
            + &kernels.iter().map(kernel).collect::<String>();
        let path = folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    };
    let diff = |arguments: &[&str]| {
        gpuasm(folder.path(), &[&["diff", "old", "new"], arguments].concat(), b"")
    };
    write("old/1.ptx", &[("a", 4), ("moved", 4)]);
    write("old/2.ptx", &[("b", 4)]);
    write("new/8.ptx", &[("b", 4)]);
    write("new/9.ptx", &[("moved", 4), ("a", 4)]);
    assert_eq!(diff(&[]).stdout, "The code is the same in 3 functions.\n");

    write("new/8.ptx", &[("b", 4), ("moved", 8)]);
    write("new/9.ptx", &[("a", 4)]);
    let gated = diff(&["--fail-on", "stack_bytes"]);
    assert_eq!(gated.status, 1);
    assert!(gated.stdout.contains("4 → 8  moved"), "{}", gated.stdout);
}

#[test]
fn code_cannot_end_a_markdown_fence() {
    let folder = tempdir().unwrap();
    let module =
        |pragma| format!(".version 8.0 .target sm_80 .entry k() {{ .pragma \"{pragma}\"; }}");
    fs::write(folder.path().join("old.ptx"), module("a")).unwrap();
    let new = module("\n````\n<b>\x1b");
    let page =
        gpuasm(folder.path(), &["diff", "old.ptx", "-", "--format", "markdown"], new.as_bytes())
            .stdout;
    assert!(page.contains("\n`````diff\n") && !page.contains('\x1b'), "{page}");
}
