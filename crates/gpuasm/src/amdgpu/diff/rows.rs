//! Metadata and the extra lines of listings, which are compared line by line.

use crate::amdgpu::metadata::without_comment;
use crate::amdgpu::{Layout, Statement};
use crate::diff::{Code, stable_name};
use crate::text::Span;

/// Calls `visit` with the lines of each entry of a metadata block, and the kernel that it
/// describes. All keys
/// count this way, those that [`Metadata`](crate::amdgpu::Metadata) passes over too.
pub(super) fn of_metadata<'m>(
    block: Statement<'m>,
    mut visit: impl FnMut(Option<&'m str>, &mut dyn Iterator<Item = Span>),
) {
    let is_yaml = !block.text().starts_with(".amd_kernel_code_t");
    let code = |(line, start): (&'m str, u32)| {
        let line = without_comment(line);
        let trimmed = line.trim_ascii_start();
        let is_nested = is_yaml && !trimmed.starts_with(".end_amd");
        let kept = if is_nested { line } else { trimmed };
        (!trimmed.is_empty() && !trimmed.starts_with('#'))
            .then_some((kept, start + (line.len() - kept.len()) as u32))
    };
    let rows: Vec<_> = lines(block).filter_map(code).collect();
    let list = rows.iter().position(|(row, _)| row.trim_ascii() == "amdhsa.kernels:");
    let depth = list.and_then(|list| rows.get(list + 1)).map_or(0, |(row, _)| indentation(row));
    for entry in rows.chunk_by(|_, (next, _)| indentation(next) > depth) {
        let symbol = entry.iter().find_map(|(row, _)| {
            let value = row.trim_start_matches([' ', '-']).strip_prefix(".symbol:")?;
            value.trim_matches([' ', '\'', '"']).strip_suffix(".kd")
        });
        visit(symbol, &mut entry.iter().map(|&(row, start)| span(row, start)));
    }
}

/// The lines of a listing that stand for bytes or settings: relocations, data, repeat counts.
pub(super) fn of_listing(listing: Statement<'_>) -> impl Iterator<Item = Span> {
    let layout = listing.module().layout();
    lines(listing).filter_map(move |(line, start)| {
        let skipped = line.find("R_AMDGPU_").unwrap_or_else(|| indentation(line));
        let row = without_comment(&line[skipped..]);
        let counts = match layout {
            Layout::MesaDump => row.starts_with("[0") || row.starts_with("(then repeated"),
            _ => {
                let is_heading = row.contains("file format") || row.starts_with("Disassembly of");
                !is_heading && !row.starts_with("/*") && !matches!(row, "" | "...")
            }
        };
        counts.then(|| span(row, start + skipped as u32))
    })
}

/// Spaces count at the start and in quotes.
pub(super) fn lower(row: &str, code: &mut Code) {
    if code.is_verbatim() {
        return code.word(row);
    }
    code.value(b' ', indentation(row));
    let (plain, quoted) = row.split_at(row.find(['"', '\'']).unwrap_or(row.len()));
    plain.split_ascii_whitespace().chain([quoted]).for_each(|word| code.word(&stable_name(word)));
}

/// The lines of a statement, each with its offset before expansions are mapped.
fn lines(statement: Statement<'_>) -> impl Iterator<Item = (&str, u32)> {
    let first = statement.module().storage.statements[statement.index()].span.start;
    statement.text().split_inclusive('\n').scan(first, |start, line| {
        Some((line, std::mem::replace(start, *start + line.len() as u32)))
    })
}

fn span(row: &str, start: u32) -> Span {
    Span { start, end: start + row.len() as u32 }
}

fn indentation(row: &str) -> usize {
    row.len() - row.trim_ascii_start().len()
}
