//! Each file under `tests/cases` names commands in its comments, as `// $ gpuasm info {}`, where `{}`
//! is the file. What they print is kept in `FILE.out`; `SNAPSHOTS=overwrite cargo test` updates it.

use std::fs;
use std::path::Path;

use rayon::prelude::*;
use snapbox::{Data, assert_data_eq};
use walkdir::WalkDir;

use crate::run::gpuasm;

#[test]
fn commands_print_what_is_blessed() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases");
    let files = WalkDir::new(root).into_iter().map(|entry| entry.unwrap().into_path());
    let inputs: Vec<_> =
        files.filter(|path| path.extension().is_some_and(|it| it == "ptx" || it == "s")).collect();
    assert!(!inputs.is_empty());
    inputs.par_iter().for_each(|input| {
        let transcript = transcript(input);
        if !transcript.is_empty() {
            assert_data_eq!(
                transcript,
                Data::read_from(&input.with_added_extension("out"), None).raw()
            );
        }
    });
}

fn transcript(input: &Path) -> String {
    let name = input.file_name().unwrap().to_str().unwrap();
    let text = fs::read_to_string(input).unwrap();
    let commands = text
        .lines()
        .filter_map(|line| line.split_once("$ gpuasm "))
        .map(|(_, command)| command.replace("{}", name));
    let run = |command: String| {
        let args: Vec<_> = command.split_whitespace().collect();
        let outcome = gpuasm(input.parent().unwrap(), &args, b"");
        let stderr = if outcome.stderr.is_empty() { "" } else { "[stderr]\n" };
        format!(
            "$ gpuasm {command}\n{}{stderr}{}[exit {}]\n",
            outcome.stdout, outcome.stderr, outcome.status
        )
    };
    commands.map(run).collect::<Vec<_>>().join("\n")
}
