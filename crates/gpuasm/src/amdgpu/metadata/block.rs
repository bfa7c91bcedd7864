//! Prepares the text of an `.amdgpu_metadata` block for the YAML parser, and places its faults.

use std::borrow::Cow;
use std::fmt::Write;

use hashbrown::HashMap;
use memchr::{memchr2_iter, memmem};

use super::{Metadata, yaml};
use crate::amdgpu::{Module, codes};
use crate::text::{Diagnostic, Span};

pub(super) fn read(module: &Module, span: Span) -> Result<Metadata, Box<Diagnostic>> {
    let text = module.expansions.text(span);
    let whole = without_comments(text);
    // Only the whole text has the right line numbers for a fault.
    let read = yaml::read(&abridged(&whole), text.len());
    read.or_else(|_| yaml::read(&whole, text.len())).map_err(|fault| {
        let lines = text.split_inclusive('\n').take(fault.line.unwrap_or(1).saturating_sub(1));
        let start = span.start + lines.map(str::len).sum::<usize>() as u32;
        let place = Span { start, end: start };
        let message = format!("malformed metadata: {fault}");
        Box::new(module.expansions.locate(Diagnostic::new(codes::METADATA, place, message), place))
    })
}

/// The assembler takes its own comments out before the YAML is read.
fn without_comments(text: &str) -> Cow<'_, str> {
    let (mut yaml, mut copied) = (String::new(), 0);
    for mark in memchr2_iter(b';', b'/', text.as_bytes()) {
        if mark >= copied {
            let start = text[..mark].rfind('\n').map_or(0, |at| at + 1);
            let end = text[mark..].find('\n').map_or(text.len(), |length| mark + length);
            yaml.extend([&text[copied..start], without_comment(&text[start..end])]);
            copied = end;
        }
    }
    if copied == 0 { text.into() } else { (yaml + &text[copied..]).into() }
}

/// One line of metadata without the assembler's comment.
pub(in crate::amdgpu) fn without_comment(line: &str) -> &str {
    let mut is_quoted = false;
    let comment = line.bytes().enumerate().position(|(at, byte)| {
        is_quoted ^= byte == b'"';
        !is_quoted && (byte == b';' || line.as_bytes()[at..].starts_with(b"//"))
    });
    line[..comment.unwrap_or(line.len())].trim_ascii_end()
}

/// The same document with an alias for each list of arguments that it has had before.
///
/// YAML is far slower to read than code. These lists are most of it, and the kernels that one
/// template makes all have the same.
fn abridged(mut yaml: &str) -> String {
    const KEY: &str = "\n    .args:\n";
    let (key, mut seen) = (memmem::Finder::new(KEY), HashMap::new());
    let mut short = String::with_capacity(yaml.len());
    while let Some(at) = key.find(yaml.as_bytes()) {
        let (head, rest) = yaml.split_at(at + KEY.len() - 1);
        let is_last = |&end: &usize| !rest[end..].starts_with("\n      ");
        let end = memchr::memchr_iter(b'\n', rest.as_bytes()).find(is_last);
        let (list, next) = (&rest[..end.unwrap_or(rest.len())], seen.len());
        yaml = &rest[list.len()..];
        // After a blank line or a comment the list may go on, so only a key ends it for sure.
        _ = match yaml.starts_with("\n    .").then(|| *seen.entry(list).or_insert(next)) {
            Some(number) if number == next => write!(short, "{head} &.args{number}{list}"),
            Some(number) => write!(short, "{head} *.args{number}"),
            None => write!(short, "{head}{list}"),
        };
    }
    short + yaml
}
