//! What is timed on each input.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::inputs::{Input, Target};
use crate::llvm_mc;
use crate::tools::{build_gpuasm, cargo, is_installed};

/// `{}` stands for the input, and `{function}` for the name of a function in it. `{edited}` is a copy
/// with changes, and `{loads}` a pattern. Words in braces are left out of a row's name.
const COMMANDS: &[&str] = &[
    "info {}",
    "info --format json {}",
    "info --format markdown {}",
    "check {}",
    "check --format concise {}",
    "check --format json {}",
    "requires {}",
    "requires --format json {}",
    "tree {}",
    "tree --format json {}",
    "highlight --color always {}",
    "highlight --strip {}",
    "highlight --format html {}",
    "highlight --format json {}",
    "fmt {}",
    "find {loads} {}",
    "find --format json {loads} {}",
    "diff {} {edited}",
    "diff --format json {} {edited}",
    "diff --format markdown {} {edited}",
    "extract --function {function} {}",
    "cfg {}",
    "cfg --format json {}",
    "cfg --format dot {}",
    "cfg --format svg -f {function} {}",
    "report {}",
];

/// Those that don't read a file, and so are timed on the smallest input alone.
const EXPLANATIONS: &[&str] = &["explain ld", "explain --format json ld"];

pub struct Program {
    pub name: String,
    pub path: PathBuf,
    pub args: Vec<OsString>,
    /// The highest exit status that is no failure.
    pub worst_status: i32,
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
            gpuasm: build_gpuasm(root)?,
            peers,
            has_ptxas: is_installed("ptxas"),
            has_llvm_mc: is_installed(llvm_mc::PROGRAM),
            has_pygments: with_peers && is_installed("pygmentize"),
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
        Some(Program::on(input, tool.as_ref(), &format!("{args} {{}}")).named(tool))
    }

    /// ptxas on a module with no code, which is written to `folder`.
    pub fn ptxas_start_up(&self, folder: &Path) -> Result<Option<Program>> {
        let path = folder.join("empty.ptx");
        std::fs::write(&path, super::shapes::PTX)?;
        Ok(self
            .has_ptxas
            .then(|| Program::plain("ptxas".as_ref(), "-arch=sm_80 -o /dev/null", &path)))
    }

    /// The commands of gpuasm, and the other programs that read `input`.
    pub fn for_text(&self, input: &Input) -> Vec<Program> {
        let is_ptx = matches!(input.target, Target::Ptx(_));
        let explanations =
            EXPLANATIONS.iter().filter(|_| input.path.ends_with("examples/kernels.ptx"));
        let commands = COMMANDS.iter().chain(explanations);
        let mut programs: Vec<_> =
            commands.map(|args| Program::on(input, &self.gpuasm, args)).collect();
        for peer in self.peers.iter().filter(|_| is_ptx) {
            let name = peer.file_name().unwrap_or_default().to_string_lossy();
            programs.push(Program::on(input, peer, "{}").named(&name));
        }
        if self.has_pygments {
            let args = if is_ptx { "-l ptx -f html {}" } else { "-l amdgpu -f html {}" };
            programs.push(Program::on(input, "pygmentize".as_ref(), args).named("pygmentize"));
        }
        programs
    }

    /// cuobjdump listing the resources in a compiled file, and the commands of gpuasm on it.
    pub fn for_compiled(&self, path: &Path) -> (Option<Program>, Vec<Program>) {
        let reference = Program::plain("cuobjdump".as_ref(), "-res-usage", path);
        let commands = ["info", "info --format json", "check"];
        (
            is_installed("cuobjdump").then(|| reference.named("cuobjdump -res-usage")),
            commands.map(|args| Program::plain(&self.gpuasm, args, path)).into(),
        )
    }
}

impl Program {
    fn plain(path: &Path, args: &str, file: &Path) -> Self {
        let words = args.split(' ').map(OsString::from).chain([file.into()]);
        Self {
            name: args.to_owned(),
            path: path.to_owned(),
            args: words.collect(),
            worst_status: 0,
        }
    }

    fn on(input: &Input, path: &Path, args: &str) -> Self {
        let name: Vec<_> = args.split(' ').filter(|word| !word.starts_with('{')).collect();
        let words = args.split(' ').map(|word| match (word, &input.target) {
            ("{}", _) => input.path.clone().into(),
            ("{edited}", _) => input.edited.clone().into(),
            ("{function}", _) => input.function.clone().into(),
            ("{loads}", Target::Ptx(_)) => "ld".into(),
            ("{loads}", Target::Amdgpu(_)) => "*load*".into(),
            (word, _) => word.into(),
        });
        let worst_status = match name.first() {
            // A vendor's tool has statuses of its own.
            _ if input.has_errors && !path.ends_with("gpuasm") => 255,
            Some(&("diff" | "find")) => 1,
            _ => input.has_errors.into(),
        };
        Self { name: name.join(" "), path: path.to_owned(), args: words.collect(), worst_status }
    }

    fn named(self, name: &str) -> Self {
        Self { name: name.to_owned(), ..self }
    }
}
