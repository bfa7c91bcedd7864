//! Compiled files and resource gates, on the library's tiny binaries.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use snapbox::{assert_data_eq, str};
use tempfile::tempdir;

use crate::run::{Outcome, gpuasm};

pub fn binaries() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../gpuasm/tests/compiled")
}

pub fn run(command: &str) -> Outcome {
    run_with(command, &[])
}

/// Runs `command` with `paths` after it, since they may hold spaces.
fn run_with(command: &str, paths: &[&Path]) -> Outcome {
    let paths = paths.iter().map(|path| path.to_str().unwrap());
    gpuasm(&binaries(), &command.split(' ').chain(paths).collect::<Vec<_>>(), b"")
}

fn modules(outcome: &Outcome) -> Value {
    serde_json::from_str::<Value>(&outcome.stdout).expect(&outcome.stderr)["modules"].take()
}

#[track_caller]
fn assert_refused(outcome: &Outcome, cause: &str) {
    assert_eq!((outcome.status, outcome.stderr.lines().count()), (2, 1), "{}", outcome.stderr);
    assert!(outcome.stderr.contains(cause), "{}", outcome.stderr);
}

#[test]
fn info_starts_with_what_a_file_holds() {
    assert_data_eq!(
        run("info libkernels.a --block-size 64").stdout,
        str![[r#"
libkernels.a: static library of 20.98 kB, 5 modules

  target         code          modules   packed  unpacked  kernels
  sm_80          machine code        1  1.28 kB   5.41 kB        2
  sm_90a         machine code        1  1.44 kB   5.87 kB        2
  gfx90a:xnack-  machine code        1    589 B   4.51 kB        1
  gfx1100        machine code        1    488 B   3.74 kB        1
  sm_90a         PTX                 1    606 B   1.46 kB

  target         kind    code bytes  params  registers  shared  stack  occupancy  name
  sm_80          kernel         512       1         12       0     32         64  pick
  sm_80          kernel         512       3         12   12000      0         64  smooth
  sm_90a         kernel         512       3         10   13024      0         64  smooth
  sm_90a         kernel         384       1         12       0     32         64  pick
  gfx1100        kernel         124       2          3   12000      0         16  smooth
  gfx90a:xnack-  kernel         116       2          3   12000      0          5  smooth

  `--target compute_90a` lists the kernels of that PTX.

"#]]
    );
}

#[test]
fn a_shortened_list_has_each_kernel_once_at_its_worst() {
    let text = run("info libkernels.a --sort occupancy --top 3 --block-size 32").stdout;
    let rows = text.lines().map(|line| line.split_whitespace().collect::<Vec<_>>());
    let rows = rows.filter(|cells| cells.get(1) == Some(&"kernel"));
    let rows: Vec<_> = rows.map(|cells| [cells[0], cells[7], cells[8]]).collect();
    assert_eq!(rows, [["gfx90a:xnack-", "5", "smooth"], ["sm_80", "32", "pick"]]);
    assert!(text.contains("2 of 6 functions are shown, the worst by occupancy first"), "{text}");
}

#[test]
fn machine_code_has_the_json_keys_of_text() {
    let modules = modules(&run("info kernels.dll --target sm_90 -f smooth --format json"));
    let facts = |module: &Value| {
        let kernel = &module["functions"][0];
        let resources = &kernel["resources"];
        json!([
            module["path"],
            module["isa"],
            resources["registers"],
            kernel["parameters"][2]["offset"]
        ])
    };
    assert_eq!(facts(&modules[0]), json!(["kernels.dll(2.sm_90a.cubin)", "sass", 10, 16]));
    assert_eq!(facts(&modules[1]), json!(["kernels.dll(1.sm_90a.ptx)", "ptx", null, 16]));
}

#[test]
fn commands_work_on_the_ptx_inside() {
    let data = fs::read(binaries().join("kernels.o")).unwrap();
    let tree = gpuasm(&binaries(), &["tree", "-", "--depth", "1"], &data);
    assert!(tree.stdout.contains("kernel name=smooth"), "{}", tree.stderr);
    assert_eq!(run("check libkernels.a lz4.fatbin").stdout, "Found no errors in 2 modules.\n");
}

#[test]
fn what_a_file_lacks_gets_one_line() {
    assert_refused(&run("tree kernels.cubin"), "`cuobjdump -sass kernels.cubin`");
    assert_refused(&run("check kernels.hsaco"), "`llvm-objdump -d kernels.hsaco`");
    assert_refused(&run("info kernels.o --target sm_70"), "only for sm_80, sm_90a");
    let data = fs::read(binaries().join("kernels.o")).unwrap();
    assert_refused(&gpuasm(&binaries(), &["info", "-"], &data[..5000]), "truncated or damaged");
}

#[test]
fn limits_name_each_kernel_that_fails() {
    let outcome = run(
        "check libkernels.a --limit stack_bytes=0 --limit occupancy=8 --block-size 64 --format concise",
    );
    assert_eq!(outcome.status, 1);
    assert_data_eq!(
        outcome.stdout,
        str![[r#"
libkernels.a(1.sm_80.cubin):1:1: error[resource-limit]: `pick` has stack_bytes 32 on sm_80, above the limit of 0
libkernels.a(2.sm_90a.cubin):1:1: error[resource-limit]: `pick` has stack_bytes 32 on sm_90a, above the limit of 0
libkernels.a(2.gfx90a_xnack-.hsaco):1:1: error[resource-limit]: `smooth` has occupancy 5 on gfx90a, below the floor of 8

"#]]
    );
    assert_eq!(run("check kernels.o --limit stack_bytes=0 -f smooth").status, 0);
    assert_eq!(run("check kernels.s --limit registers=1").status, 1);
}

#[test]
fn machine_code_stands_in_for_the_same_kernels_ptx() {
    assert_eq!(run("check kernels.o --limit registers=12").status, 0);
    assert_refused(&run("check kernels.o --limit registers=12 --target compute_90"), "--assemble");
}

#[test]
fn an_unknown_figure_never_passes() {
    assert_refused(&run("check ptx.fatbin --limit stack_bytes=32"), "may add spills");
    assert_eq!(run("check ptx.fatbin --limit stack_bytes=0").status, 1);
    assert_refused(&run("check recursive.cubin --limit stack_bytes=999"), "recurses");
    assert_refused(&run("check kernels.cubin --limit occupancy=1"), "--block-size");
    assert_refused(
        &run("check kernels.cubin --limit spill_store_bytes=0"),
        "doesn't record spills",
    );
    assert_refused(&run("check kernels.cubin --limit registers=99 -f nothing"), "no function");
}

#[test]
fn extracted_modules_read_as_they_did_inside() {
    let folder = tempdir().unwrap();
    let outcome = run_with("extract libkernels.a -o", &[&folder.path().join("new")]);
    let inside = modules(&run("info libkernels.a --format json"));
    assert_eq!(outcome.stdout.lines().count(), 5);
    for (path, inside) in outcome.stdout.lines().zip(inside.as_array().unwrap()) {
        let alone = modules(&run_with("info --format json", &[path.as_ref()]));
        assert_eq!(alone[0]["functions"], inside["functions"], "{path}");
    }
}

#[test]
fn extract_replaces_nothing_unasked() {
    let folder = tempdir().unwrap();
    let taken = folder.path().join("kernels.o.1.sm_90a.ptx");
    fs::write(&taken, "mine").unwrap();
    assert_refused(&run_with("extract kernels.o -o", &[folder.path()]), "--force");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    assert_eq!(fs::read_to_string(&taken).unwrap(), "mine");

    assert_eq!(run_with("extract kernels.o --force --kind ptx -o", &[folder.path()]).status, 0);
    assert!(fs::read_to_string(&taken).unwrap().contains(".entry smooth"));
    assert_refused(
        &run_with("extract hip.o ./hip.o --force -o", &[folder.path()]),
        "another input",
    );
}

#[cfg(unix)]
#[test]
fn assembling_gives_true_registers_and_spills() {
    let ptxas = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/it/fake-ptxas.sh");
    let modules = modules(&run_with("info ptx.fatbin -f pick --format json --ptxas", &[&ptxas]));
    let resources = &modules[0]["functions"][0]["resources"];
    assert_eq!([&resources["registers"], &resources["spill_store_bytes"]], [12, 8]);
    assert_eq!(run_with("check ptx.fatbin --limit stack_bytes=32 --ptxas", &[&ptxas]).status, 0);
    assert_refused(&run("info ptx.fatbin --ptxas ./absent --format json"), "cannot run ./absent");
}
