//! What is timed on each input.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

use super::inputs::{Input, Target};
use crate::llvm_mc;
use crate::tools::is_installed;

/// `{}` stands for the input, and `{function}` for the name of a function in it.
const COMMANDS: &[&str] = &[
    "info",
    "info --format json",
    "check",
    "requires",
    "tree",
    "tree --format json",
    "highlight --format html",
    "highlight --format json",
    "fmt",
    "find *load*",
    "diff {}",
    "extract --function {function}",
    "cfg --function {function}",
    "cfg --format json",
    "report",
];

pub struct Program {
    pub name: String,
    pub path: PathBuf,
    pub args: Vec<OsString>,
}

pub struct Programs {
    pub gpuasm: PathBuf,
    peers: Vec<PathBuf>,
    has_ptxas: bool,
    has_llvm_mc: bool,
    has_pygments: bool,
}

impl Programs {
    pub fn build(root: &Path, with_peers: bool) -> Result<Self> {
        cargo(root, "build --release --package gpuasm-cli")?;
        let mut peers = Vec::new();
        if with_peers {
            cargo(
                root,
                "install --root target/peers --target-dir target/peers --path xtask/peers",
            )?;
            cargo(root, "install --root target/peers ptxlint@0.0.4")?;
            peers.extend(
                ["ptxlint", "ptx-syntax", "singe-ptx"]
                    .map(|name| root.join("target/peers/bin").join(name)),
            );
        }
        Ok(Self {
            gpuasm: std::env::current_exe()?.with_file_name("gpuasm"),
            peers,
            has_ptxas: is_installed("ptxas"),
            has_llvm_mc: is_installed(llvm_mc::PROGRAM),
            has_pygments: is_installed("pygmentize"),
        })
    }

    /// The vendor's assembler, doing no more than reading and checking.
    pub fn reference(&self, input: &Input) -> Option<Program> {
        let (tool, args) = match &input.target {
            Target::Ptx(target) if self.has_ptxas => {
                ("ptxas", format!("-arch={} -o /dev/null", crate::ptxas::architecture(*target)))
            }
            Target::Amdgpu(name) if self.has_llvm_mc => {
                (llvm_mc::PROGRAM, format!("-triple=amdgcn-amd-amdhsa -mcpu={name} -filetype=null"))
            }
            _ => return None,
        };
        Some(Program::new(tool, tool.as_ref(), &args, input))
    }

    /// ptxas on a module with no code, which is written to `folder`.
    pub fn ptxas_start_up(&self, folder: &Path) -> Result<Option<Program>> {
        let path = folder.join("empty.ptx");
        std::fs::write(&path, super::inputs::PTX)?;
        let args = vec!["-arch=sm_80".into(), "-o".into(), "/dev/null".into(), path.into()];
        Ok(self.has_ptxas.then(|| Program { name: "ptxas".into(), path: "ptxas".into(), args }))
    }

    pub fn others(&self, input: &Input) -> Vec<Program> {
        let is_ptx = matches!(input.target, Target::Ptx(_));
        let mut programs: Vec<_> = (COMMANDS.iter())
            .map(|args| {
                Program::new(args.split(" {").next().unwrap_or(args), &self.gpuasm, args, input)
            })
            .collect();
        for peer in self.peers.iter().filter(|_| is_ptx) {
            programs.push(Program::new(
                &peer.file_name().unwrap_or_default().to_string_lossy(),
                peer,
                "",
                input,
            ));
        }
        if self.has_pygments {
            let args = if is_ptx { "-l ptx -f html" } else { "-l amdgpu -f html" };
            programs.push(Program::new("pygmentize", "pygmentize".as_ref(), args, input));
        }
        programs
    }
}

impl Program {
    fn new(name: &str, path: &Path, args: &str, input: &Input) -> Self {
        let args = args.split_whitespace().chain(["{}"]).map(|arg| match arg {
            "{}" => input.path.clone().into(),
            "{function}" => input.function.clone().into(),
            "*load*" if matches!(input.target, Target::Ptx(_)) => "ld".into(),
            arg => arg.into(),
        });
        Self { name: name.to_owned(), path: path.to_owned(), args: args.collect() }
    }
}

fn cargo(root: &Path, args: &str) -> Result<()> {
    let status = Command::new(env!("CARGO"))
        .current_dir(root)
        .args(args.split(' '))
        .arg("--quiet")
        .status()?;
    ensure!(status.success(), "`cargo {args}` failed");
    Ok(())
}
