//! A diff for programs.

use std::io::{self, Write};

use anyhow::Result;
use gpuasm::diff::{Change, Hunk, Item, Line, Status};
use gpuasm::put;
use gpuasm::summary::Metric;
use gpuasm::text::spill;
use serde::Serialize;

use super::Tally;
use super::build::Compared;
use super::gate::Regression;
use crate::render::{OrNull, Quoted, close};

#[derive(Serialize)]
pub struct Verdict<'r> {
    same: bool,
    unread_modules_differ: bool,
    regressions: &'r [Regression],
}

impl<'r> Verdict<'r> {
    pub fn new(tally: &Tally, regressions: &'r [Regression]) -> Self {
        Self { same: tally.is_same(), unread_modules_differ: tally.unread_differ, regressions }
    }
}

/// Adds a pair of modules to `text`, from which long output moves on to `out`.
pub fn modules(compared: &Compared, text: &mut String, out: &mut dyn Write) -> Result<()> {
    let Compared { old, new, isa, target, diff, .. } = compared;
    let [old, new, target] = [old, new, target].map(|it| OrNull(it.as_deref().map(Quoted)));
    put!(text, r#"{"old":"#, old, r#","new":"#, new, r#","isa":"#, *serde_json::to_string(isa)?);
    put!(text, r#","target":"#, target, r#","same":"#, diff.is_same(), r#","items":["#);
    let mut metrics: Vec<_> = Metric::all().collect();
    metrics.sort_by_key(|metric| metric.key());
    for item in diff.items.iter().filter(|it| it.kind.is_function() || it.status != Status::Same) {
        spill(text, out)?;
        push_facts(item, &metrics, text);
        put!(text, r#","hunks":["#);
        item.hunks.iter().try_for_each(|hunk| push_hunk(hunk, text, out))?;
        close(text, ']');
        put!(text, r#","reallocated_lines":"#, item.reallocated_lines, "},");
    }
    close(text, ']');
    text.push('}');
    Ok(())
}

fn push_facts(item: &Item, metrics: &[Metric], text: &mut String) {
    put!(text, r#"{"kind":""#, item.kind.name(), r#"","name":"#, Quoted(&item.name));
    put!(text, r#","status":""#, item.status.name(), r#"","figures":{"#);
    let figures = metrics.iter().map(|&metric| item.figure(metric));
    for it in figures.filter(|it| it.old.or(it.new).is_some()) {
        put!(text, '"', it.metric.key(), r#"":{"old":"#, OrNull(it.old));
        put!(text, r#","new":"#, OrNull(it.new), "},");
    }
    for (key, mut gains) in
        [(r#","mix":{"#, item.mix_changes()), (r#","opcodes":{"#, item.opcode_changes())]
    {
        close(text, '}');
        text.push_str(key);
        gains.sort_unstable();
        for (name, gain) in gains {
            put!(text, Quoted(name), if gain < 0 { ":-" } else { ":" }, gain.unsigned_abs(), ',');
        }
    }
    close(text, '}');
}

fn push_hunk(hunk: &Hunk, text: &mut String, out: &mut dyn Write) -> io::Result<()> {
    put!(text, r#"{"lines":["#);
    for Line { change, old_line, new_line, text: line, .. } in &hunk.lines {
        spill(text, out)?;
        let change = match change {
            Change::Context => "context",
            Change::Removed => "removed",
            Change::Added => "added",
        };
        put!(text, r#"{"change":""#, change, r#"","old_line":"#, OrNull(*old_line));
        put!(text, r#","new_line":"#, OrNull(*new_line), r#","text":"#, Quoted(line), "},");
    }
    close(text, ']');
    put!(text, "},");
    Ok(())
}
