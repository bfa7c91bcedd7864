//! What `diff` calls the same, what it doesn't, and how many lines it shows.

mod amdgpu;
#[cfg(feature = "binary")]
mod machine_code;
mod properties;
mod ptx;

use gpuasm::diff::{Change, Diff, Options};
use gpuasm::{Module, ReadOptions};

fn compare(old: &str, new: &str) -> Diff {
    let read = |text: &str| {
        let module = Module::read(text, &ReadOptions::default()).unwrap().remove(0);
        assert!(module.diagnostics().is_empty(), "{:?} in {text}", module.diagnostics());
        module
    };
    read(old).diff(&read(new), &Options::default())
}

/// The removed and added lines, with their signs.
fn changed_lines(diff: &Diff) -> Vec<String> {
    let lines = diff.changes().flat_map(|item| &item.hunks).flat_map(|hunk| &hunk.lines);
    let signed = lines.filter_map(|line| match line.change {
        Change::Context => None,
        Change::Removed => Some(format!("- {}", line.text)),
        Change::Added => Some(format!("+ {}", line.text)),
    });
    signed.collect()
}

/// `text` with every `from` replaced, of which there must be one.
#[track_caller]
fn edited(text: &str, edits: &[(&str, &str)]) -> String {
    edits.iter().fold(text.to_owned(), |text, (from, to)| {
        assert!(text.contains(from), "no {from:?}");
        text.replace(from, to)
    })
}

/// `text` with two words exchanged.
fn exchanged(text: &str, one: &str, other: &str) -> String {
    edited(text, &[(one, "\0"), (other, one), ("\0", other)])
}

#[track_caller]
fn assert_each(text: &str, is_same: bool, cases: &[&[(&str, &str)]]) {
    for edits in cases {
        let new = edited(text, edits);
        assert_eq!(compare(text, &new).is_same(), is_same, "{edits:?}");
        assert_eq!(compare(&new, text).is_same(), is_same, "{edits:?}, backwards");
    }
}
