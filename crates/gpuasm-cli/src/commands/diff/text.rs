//! A diff for a terminal or a Markdown page: the table of changes, and then their lines.

use std::fmt::Write as _;
use std::io::{self, Write};

use gpuasm::diff::{Change, Figure, Hunk, Item, ItemKind, Line, Status};
use gpuasm::put;
use gpuasm::summary::Metric;
use gpuasm::text::spill;

use super::Tally;
use super::build::Compared;
use super::gate::Regression;
use crate::render::{Column, Markup, Palette, Pen, Table, counted, printable, short_name};

/// How many kinds of work a row names.
const MAX_MIX: usize = 3;
/// How many lines of one item Markdown gets. A pull request's comment holds little.
const MAX_MARKDOWN_LINES: usize = 200;

/// Adds a pair of modules to `text`, if there is anything to say. Long output moves on to `out`.
pub fn modules(
    compared: &Compared,
    markup: Markup,
    text: &mut String,
    out: &mut dyn Write,
) -> io::Result<()> {
    let is_shown =
        |item: &&Item| item.status != Status::Same || item.changed_figures().next().is_some();
    let items: Vec<_> = compared.diff.items.iter().filter(is_shown).collect();
    if items.is_empty() {
        return Ok(());
    }
    let heading = match (&compared.old, &compared.new) {
        (Some(old), Some(new)) => markup.heading(1, &format!("{old} → {new}"), ""),
        (Some(old), None) => markup.heading(1, old, ": only in the old build"),
        (None, new) => {
            markup.heading(1, new.as_deref().unwrap_or_default(), ": only in the new build")
        }
    };
    put!(text, *heading, '\n', *table(&items).render(markup), '\n');
    if compared.is_machine_code && items.iter().any(|item| item.status == Status::Changed) {
        *text += "Machine code is compared by its bytes and metadata, so there are no lines to show.\n\n";
    }
    for item in items.into_iter().filter(|item| !item.hunks.is_empty()) {
        match markup {
            Markup::Terminal(palette) => terminal_lines(item, palette, text),
            Markup::Markdown => markdown_lines(item, text),
        }
        spill(text, out)?;
    }
    Ok(())
}

fn table(items: &[&Item]) -> Table {
    let rows = || items.iter();
    let differs = |metric| {
        let figures = rows().filter(|it| it.old.is_some() && it.new.is_some());
        figures.map(|item| item.figure(metric)).any(|figure| figure.old != figure.new)
    };
    let is_known =
        |metric| rows().map(|it| it.figure(metric)).any(|it| it.old.or(it.new).is_some());
    let sizes = Metric::SIZES.iter().filter(|&&metric| is_known(metric));
    let metrics = sizes.chain(Metric::RESOURCES.iter().filter(|&&metric| differs(metric)));
    let figures = metrics.map(|&it| Column::numbers(it.key(), rows().map(|item| cell(item, it))));
    let mixes: Vec<_> = rows().map(|item| mix(item)).collect();
    let has_mix = mixes.iter().any(|mix| !mix.is_empty());
    let start = [
        Column::text("status", rows().map(|item| Some(item.status.name()))),
        Column::text("kind", rows().map(|item| Some(item.kind.name()))),
    ];
    let end = [
        Column::text("mix", mixes.iter().map(|mix| has_mix.then_some(mix))),
        Column::text("name", rows().map(|item| Some(name(item)))),
    ];
    Table::new(start.into_iter().chain(figures).chain(end))
}

fn name(item: &Item) -> String {
    match (item.kind, item.status) {
        (ItemKind::Module, Status::Changed) => "(outside functions)".to_owned(),
        _ => short_name(&item.name),
    }
}

fn cell(item: &Item, metric: Metric) -> Option<String> {
    let figure = item.figure(metric);
    match item.status {
        _ if !item.kind.is_function() => Some(String::new()),
        Status::Same | Status::Changed if figure.old != figure.new => Some(transition(figure)),
        _ => figure.new.or(figure.old).map(|value| value.to_string()),
    }
}

fn transition(Figure { old, new, .. }: Figure) -> String {
    let show = |value: Option<u64>| value.map_or("?".to_owned(), |value| value.to_string());
    format!("{} → {}", show(old), show(new))
}

fn mix(item: &Item) -> String {
    let gains = if item.status == Status::Changed { item.mix_changes() } else { Vec::new() };
    let shown = gains.iter().take(MAX_MIX).map(|(name, gain)| format!("{gain:+} {name}"));
    let more = (gains.len() > MAX_MIX).then(|| "…".to_owned());
    shown.chain(more).collect::<Vec<_>>().join(", ")
}

fn terminal_lines(item: &Item, palette: Palette, text: &mut String) {
    *text += &Markup::Terminal(palette).heading(2, &title(item), "");
    let pens = pens(palette);
    item.hunks.iter().for_each(|hunk| push_hunk(hunk, &hunk.lines, &pens, text));
    if let Some(note) = reallocation(item) {
        let _ = writeln!(text, "{}", palette.faint.paint(note));
    }
    text.push('\n');
}

fn markdown_lines(item: &Item, text: &mut String) {
    let (mut block, mut room) = (String::new(), MAX_MARKDOWN_LINES);
    for hunk in &item.hunks {
        let lines = &hunk.lines[..hunk.lines.len().min(room)];
        if !lines.is_empty() {
            push_hunk(hunk, lines, &pens(Palette::default()), &mut block);
        }
        room -= lines.len();
    }
    // A fence ends only at a run of backticks that is as long.
    let longest = block.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat((longest + 1).max(3));
    *text += &Markup::Markdown.heading(2, &title(item), "");
    let _ = writeln!(text, "\n{fence}diff\n{block}{fence}\n");
    let total: usize = item.hunks.iter().map(|hunk| hunk.lines.len()).sum();
    let cut = total.checked_sub(MAX_MARKDOWN_LINES).filter(|&cut| cut > 0);
    let cut = cut.map(|cut| format!("… and {}.", counted(cut, "more line")));
    text.extend(cut.into_iter().chain(reallocation(item)).map(|note| note + "\n\n"));
}

fn title(item: &Item) -> String {
    format!("{} {}", item.kind.name(), name(item))
}

fn reallocation(item: &Item) -> Option<String> {
    (item.reallocated_lines > 0).then(|| {
        let lines = counted(item.reallocated_lines, "more line");
        format!("Other registers hold the same values in {lines}; `--reallocation` shows them.")
    })
}

/// The header gives the first line of the hunk in each source.
fn push_hunk(hunk: &Hunk, lines: &[Line], pens: &[Pen; 3], text: &mut String) {
    let [value, removed, added] = pens;
    value.paint(text, |text| {
        text.push_str("@@");
        hunk.lines
            .iter()
            .find_map(|it| it.old_line)
            .into_iter()
            .for_each(|line| put!(text, " -", line));
        hunk.lines
            .iter()
            .find_map(|it| it.new_line)
            .into_iter()
            .for_each(|line| put!(text, " +", line));
        text.push_str(" @@");
    });
    text.push('\n');
    for line in lines {
        let code = &*printable(&line.text);
        match line.change {
            Change::Context => put!(text, "  ", code),
            Change::Removed => removed.paint(text, |text| put!(text, "- ", code)),
            Change::Added => added.paint(text, |text| put!(text, "+ ", code)),
        }
        text.push('\n');
    }
}

fn pens(palette: Palette) -> [Pen; 3] {
    [palette.value, palette.removed, palette.added].map(Pen::new)
}

/// The last lines: what it all comes to, and any regressions.
pub fn verdict(tally: &Tally, regressions: &[Regression], markup: Markup) -> String {
    let same = counted(tally.same_functions, "function");
    let counts = [(tally.changed, "changed"), (tally.added, "added"), (tally.removed, "removed")];
    let counts =
        counts.iter().filter(|(count, _)| *count > 0).map(|(n, what)| format!("{n} {what}"));
    let unread = tally.unread_differ.then(|| "other intermediate code".to_owned());
    let changes = counts.chain(unread).collect::<Vec<_>>().join(", ");
    let mut text = match tally.is_same() {
        true => format!("The code is the same in {same}.\n"),
        false => format!("The code differs: {changes}; {same} the same.\n"),
    };
    if !regressions.is_empty() {
        let rows = || regressions.iter();
        let table = Table::new([
            Column::text("figure", rows().map(|it| Some(it.figure.metric))),
            Column::numbers("change", rows().map(|it| Some(transition(it.figure)))),
            Column::text("kernel", rows().map(|it| Some(short_name(&it.function)))),
            Column::text("module", rows().map(|it| Some(&it.path))),
        ]);
        let heading = markup.heading(1, &counted(regressions.len(), "regression"), "");
        text.extend(["\n", &heading, "\n", &table.render(markup)]);
    }
    text
}
