//! Runs the manual's commands in a shell, each in a folder of its own.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;
use std::process::{Command, Output};

use rayon::prelude::*;
use snapbox::Assert;
use tempfile::{TempDir, tempdir};

use super::{Page, root};

const PTX: &str = "examples/kernels.ptx";
const AMDGPU: &str = "examples/kernels.s";
const LIBRARY: &str = "crates/gpuasm/tests/compiled/libkernels.a";

/// The files that stand in for the reader's own.
const STAND_INS: &[(&str, &[&str])] = &[
    (PTX, &["kernel.ptx", "build/kernel.ptx", "kernels/kernel.ptx", "old.ptx", "new.ptx"]),
    (AMDGPU, &["kernel.s", "build/kernel.s"]),
    (LIBRARY, &["libkernels.a", "libfoo.so", "base/libfoo.so", "../base/libfoo.so", "app"]),
    ("examples/kernels.hip", &["src/kernels.hip", "include/kernels.hip"]),
    ("crates/gpuasm/tests/compiled/kernels.cubin", &["kernels.cubin"]),
];

struct Shell(TempDir);

impl Shell {
    fn new() -> Self {
        let shell = Self(tempdir().unwrap());
        let (home, bin) = (shell.0.path().join("home"), shell.0.path().join("bin"));
        for (file, names) in STAND_INS {
            for path in names.iter().map(|name| home.join(name)) {
                fs::create_dir_all(path.parent().unwrap()).unwrap();
                fs::copy(root().join(file), path).unwrap();
            }
        }
        symlink(root().join("examples"), home.join("examples")).unwrap();
        fs::create_dir(&bin).unwrap();
        symlink(env!("CARGO_BIN_EXE_gpuasm"), bin.join("gpuasm")).unwrap();
        symlink(root().join("crates/gpuasm-cli/tests/it/manual/ptxas.sh"), bin.join("ptxas"))
            .unwrap();
        shell
    }

    fn run(&self, command: &str) -> Output {
        let folder = self.0.path();
        Command::new("sh")
            .args(["-c", &command.replace("cargo run --release --", "gpuasm")])
            .current_dir(folder.join("home"))
            .env("PATH", format!("{}:/usr/bin:/bin", folder.join("bin").display()))
            .env("GITHUB_STEP_SUMMARY", "summary.md")
            .env_remove("CLICOLOR_FORCE")
            .output()
            .unwrap()
    }
}

/// In a `console` block, a line of `…` stands for any lines.
#[test]
fn sessions_print_what_is_shown() {
    let blocks = Page::all().into_iter().flat_map(|page| page.blocks);
    let sessions: Vec<_> = blocks.filter(|block| block.0 == "console").map(|it| it.1).collect();
    assert!(!sessions.is_empty());
    sessions.par_iter().for_each(|session| {
        let shell = Shell::new();
        let run = |command| {
            let printed = String::from_utf8(shell.run(&format!("{command} 2>&1")).stdout).unwrap();
            format!("$ {command}\n{printed}")
        };
        let commands = session.lines().filter_map(|line| line.strip_prefix("$ "));
        let (printed, shown) =
            (commands.map(run).collect::<String>(), session.replace("\n…\n", "\n...\n"));
        Assert::new().normalize_paths(false).eq(printed, shown);
    });
}

#[test]
fn commands_without_output_do_their_job() {
    let pages = Page::all();
    let commands: Vec<_> = (pages.iter())
        .flat_map(|page| commands_of(page).map(|command| (&*page.path, command)))
        .collect();
    assert!(!commands.is_empty());
    let failure = |(page, command): &(&Path, String)| {
        let Output { status, stderr, .. } = Shell::new().run(command);
        let stderr = String::from_utf8(stderr).unwrap();
        let has_failed = !matches!(status.code(), Some(0 | 1)) || stderr.contains("error");
        has_failed.then(|| format!("{}: {command}\n{stderr}", page.display()))
    };
    let failures: String = commands.par_iter().filter_map(failure).collect();
    assert!(failures.is_empty(), "{failures}");
}

/// The lines of its blocks that run gpuasm, and the commands in its prose that are whole.
fn commands_of(page: &Page) -> impl Iterator<Item = String> {
    let scripts = page.blocks.iter().filter(|block| ["sh", "yaml"].contains(&&*block.0));
    let lines = scripts.flat_map(|(_, script)| {
        script.replace("\\\n", "").lines().map(|line| line.trim().to_owned()).collect::<Vec<_>>()
    });
    let is_placeholder = |word: &str| word.bytes().all(|byte| byte.is_ascii_uppercase());
    let whole = (page.inline_code.iter())
        .filter(move |code| code.split(' ').count() > 2 && !code.split(' ').any(is_placeholder));
    lines
        .chain(whole.cloned())
        .filter(|line| line.starts_with("gpuasm ") || line.contains("; gpuasm "))
}
