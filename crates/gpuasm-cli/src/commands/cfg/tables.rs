//! The blocks and loops of a function, for reading.

use std::fmt::{Display, Write};

use gpuasm::flow::{Block, EdgeKind};

use super::analysis::Analysis;
use crate::render::{Column, Markup, Palette, Table, counted, printable, short_name, shortened};

const MAX_LABEL: usize = 40;
/// The most edges listed for one block.
const MAX_EDGES: usize = 16;

pub fn function(
    analysis: &Analysis,
    shows_code: bool,
    palette: Palette,
    text: &mut String,
    _: &mut dyn std::io::Write,
) -> std::io::Result<()> {
    let markup = Markup::Terminal(palette);
    *text += &format!(
        "\n{}",
        markup.heading(2, &short_name(analysis.function.name()), &facts(analysis))
    );
    match shows_code {
        true => push_code(analysis, palette, text),
        false => *text += &blocks(analysis).render(markup),
    }
    if analysis.flow.loops().len() > 0 {
        text.extend(["\n", &loops(analysis).render(markup)]);
    }
    Ok(())
}

fn facts(analysis: &Analysis) -> String {
    let Analysis { flow, liveness, .. } = analysis;
    let (blocks, loops) =
        (counted(flow.blocks().len(), "block"), counted(flow.loops().len(), "loop"));
    let Some(liveness) = liveness else {
        return format!(": {blocks}, {loops}; liveness is past its limit");
    };
    let peaks =
        liveness.peaks(0..flow.instruction_count()).map(|(class, peak)| format!("{peak} {class}"));
    match peaks.collect::<Vec<_>>().join(", ") {
        peaks if peaks.is_empty() => format!(": {blocks}, {loops}"),
        peaks => format!(": {blocks}, {loops}; most live registers: {peaks}"),
    }
}

fn blocks(analysis: &Analysis) -> Table {
    let blocks = analysis.flow.blocks();
    let line = |block| analysis.span_of(block).map(|span| analysis.line_of(span));
    let mut columns = vec![
        Column::text("block", blocks.clone().map(Some)),
        sparse(
            "label",
            blocks.clone().map(|it| it.label().map(|label| shortened(label, MAX_LABEL))),
        ),
        Column::numbers("line", blocks.clone().map(line)),
        Column::numbers("instructions", blocks.clone().map(|it| Some(it.instructions().len()))),
    ];
    columns.extend(analysis.pressure().map(|(class, words)| {
        Column::numbers(
            class.name(),
            blocks.clone().map(|it| words[it.instructions()].iter().max()),
        )
    }));
    columns.extend([
        sparse("loop", blocks.clone().map(Block::innermost_loop)),
        sparse("dominator", blocks.clone().map(Block::immediate_dominator)),
        Column::text("goes to", blocks.map(|it| Some(ways_out(it)))),
    ]);
    Table::new(columns)
}

fn loops(analysis: &Analysis) -> Table {
    let loops = analysis.flow.loops();
    let line = |block| analysis.span_of(block).map(|span| analysis.line_of(span));
    Table::new([
        Column::text("loop", loops.clone().map(Some)),
        Column::text("header", loops.clone().map(|it| Some(it.header()))),
        Column::numbers("line", loops.clone().map(|it| line(it.header()))),
        Column::numbers("blocks", loops.clone().map(|it| Some(it.blocks().len()))),
        Column::numbers("instructions", loops.clone().map(|it| Some(analysis.size_of(it)))),
        Column::numbers("depth", loops.clone().map(|it| Some(it.depth()))),
        sparse("inside", loops.clone().map(|it| it.parent())),
        sparse("note", loops.map(|it| (!it.is_reducible()).then_some("irreducible"))),
    ])
}

/// A column whose empty cells are blank, not unknown. It is left out if all are.
fn sparse<T: Display>(
    title: &'static str,
    cells: impl Iterator<Item = Option<T>> + Clone,
) -> Column {
    let blank = cells.clone().any(|cell| cell.is_some()).then(String::new);
    Column::text(title, cells.map(|cell| cell.map(|it| it.to_string()).or_else(|| blank.clone())))
}

fn ways_out(block: Block<'_>) -> String {
    let edges = block.successors().take(MAX_EDGES).map(|edge| match edge.kind {
        _ if edge.is_back() => format!("{} (back)", edge.to),
        EdgeKind::Taken => format!("{} (taken)", edge.to),
        _ => edge.to.to_string(),
    });
    let hidden = block.successors().len().checked_sub(MAX_EDGES).filter(|&count| count > 0);
    let edges = edges.chain(hidden.map(|count| format!("{count} more")));
    let ways: Vec<_> = edges.chain(block.is_exit().then(|| "exit".to_owned())).collect();
    let note = if block.is_reachable() { "" } else { "; never reached" };
    ways.join(", ") + note
}

/// Each instruction after its line and the registers that are live at it.
fn push_code(analysis: &Analysis, palette: Palette, text: &mut String) {
    let pressure: Vec<_> = analysis.pressure().collect();
    let width = |name: &str| name.len() + 2;
    let titles: String = pressure.iter().map(|(class, _)| format!("  {class}")).collect();
    let _ = writeln!(text, "{}", palette.faint.paint(format!("{:>9}{titles}", "line")));
    for block in analysis.flow.blocks() {
        let label = block.label().map(|it| format!(" {}", printable(it))).unwrap_or_default();
        let within = block.innermost_loop().map(|it| format!(" in {it}")).unwrap_or_default();
        let _ =
            writeln!(text, "  {}{label}{within} -> {}", palette.kind.paint(block), ways_out(block));
        for position in block.instructions() {
            let (code, span) = analysis.instruction(position);
            let _ = write!(text, "{:>9}", analysis.line_of(span));
            for (class, words) in &pressure {
                let _ = write!(text, "{:>1$}", words[position], width(class.name()));
            }
            text.push(' ');
            code.split_ascii_whitespace().for_each(|word| text.extend([" ", &printable(word)]));
            text.push('\n');
        }
    }
}
