//! Tells the listings of disassemblers and drivers from assembly, and finds their lines that are
//! not code.

use memchr::memmem;

use super::Lexer;
use crate::amdgpu::ast::Category;

/// How much of a text is searched for the marks that open a listing, in bytes.
const HEAD_BYTES: usize = 2048;

/// The kind of program that laid out a text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Layout {
    /// Input for an assembler, or a bare snippet.
    #[default]
    Assembly,
    /// The output of llvm-objdump.
    Objdump,
    /// The output of AMD's shader compiler, as Radeon GPU Analyzer saves it.
    Rga,
    /// A disassembly from Mesa.
    Mesa,
    /// A whole dump from Mesa, with disassemblies among its other stages.
    MesaDump,
}

/// A line of a listing that an assembler would not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ListingLine<'t> {
    /// `0000000000000000 <name>:`
    Symbol(&'t str),
    /// Starts a shader of this name, whose labels are its own.
    Shader(&'t str),
    /// Starts a section, whose labels are its own.
    Section(&'t str),
    Other,
}

impl Layout {
    /// Whether the text is a disassembly and was not written for an assembler.
    pub fn is_listing(self) -> bool {
        self != Self::Assembly
    }

    pub(crate) fn detect(text: &str) -> Self {
        if memmem::find(text.as_bytes(), b"\ndisasm:").is_some() {
            return Self::MesaDump;
        }
        let head = &text[..text.floor_char_boundary(HEAD_BYTES)];
        head.lines().find_map(Self::opened_by).unwrap_or_default()
    }

    fn opened_by(line: &str) -> Option<Self> {
        let line = line.trim_ascii();
        if line.ends_with("file format elf64-amdgpu") && !line.starts_with([';', '/', '#']) {
            return Some(Self::Objdump);
        }
        match common_line(line) {
            Some(ListingLine::Symbol(_) | ListingLine::Section(_)) => Some(Self::Objdump),
            _ if line.starts_with("asic(") || line == "shader main" => Some(Self::Rga),
            _ => (line == "BB0:").then_some(Self::Mesa),
        }
    }

    /// What the line at `lexer` is, unless it is code or a comment.
    #[inline]
    pub(crate) fn listing_line<'t>(self, lexer: Lexer<'t>) -> Option<ListingLine<'t>> {
        let mut ahead = lexer;
        ahead.skip_blanks();
        if self.may_have_listing_line(&ahead) { self.classify(lexer) } else { None }
    }

    /// A quick test at the first byte after a line's blanks. Assembly may have a line or two that
    /// were cut from a listing.
    #[inline]
    pub(crate) fn may_have_listing_line(self, lexer: &Lexer<'_>) -> bool {
        let first = lexer.peek();
        self.is_listing()
            || first < b'a'
                && (matches!(first, b'0'..=b':' | b'<' | b'[') || lexer.ahead(1) == b'.')
    }

    fn classify<'t>(self, mut lexer: Lexer<'t>) -> Option<ListingLine<'t>> {
        let is_indented = matches!(lexer.peek(), b' ' | b'\t');
        lexer.skip_spaces();
        let start = lexer;
        let word = lexer.word();
        let is_label = !word.is_empty() && lexer.peek() == b':';
        let is_instruction = Category::of(word).is_some();
        let is_directive = word.starts_with('.') && word != "...";
        if (is_instruction || is_directive) && self != Self::MesaDump {
            return None;
        }
        let line = start.rest_of_line().trim_ascii_end();
        if self == Self::MesaDump {
            return mesa_dump_line(start, line, is_instruction);
        }
        if line.is_empty() || line.starts_with([';', '/', '#']) {
            return None;
        }
        common_line(line).or_else(|| match self {
            Self::Objdump if !is_indented && line.strip_suffix(':') != Some(word) => {
                Some(ListingLine::Other)
            }
            Self::Rga if word == "shader" => {
                Some(ListingLine::Shader(line[word.len()..].trim_ascii()))
            }
            Self::Rga if !is_label && !line.contains("// 0") => Some(ListingLine::Other),
            Self::Mesa if line.starts_with('(') => Some(ListingLine::Other),
            _ => None,
        })
    }
}

/// The lines that can be known wherever they stand, as in a piece cut from a listing.
fn common_line(line: &str) -> Option<ListingLine<'_>> {
    if let Some(section) = line.strip_prefix("Disassembly of section ") {
        return Some(ListingLine::Section(section.trim_end_matches(':')));
    }
    let after_address = line.trim_start_matches(|c: char| c.is_ascii_hexdigit());
    if let Some(name) = after_address.trim_ascii_start().strip_prefix('<') {
        return name.strip_suffix(">:").map(ListingLine::Symbol);
    }
    let is_relocation = after_address
        .strip_prefix(':')
        .is_some_and(|rest| rest.trim_ascii_start().starts_with("R_AMDGPU_"));
    let is_data_row = line.starts_with("[0") && line.as_bytes().get(7) == Some(&b']');
    (is_relocation || is_data_row || line == "...").then_some(ListingLine::Other)
}

/// Mesa's earlier stages print instructions too, but only the disassembly gives encodings.
fn mesa_dump_line<'t>(
    mut lexer: Lexer<'t>,
    line: &'t str,
    is_instruction: bool,
) -> Option<ListingLine<'t>> {
    let is_block = line.starts_with("BB") && line.ends_with(':');
    if line.is_empty() || is_block || (is_instruction && line.contains("; ")) {
        return None;
    }
    lexer.next_line();
    let is_title = lexer.rest().starts_with("disasm:");
    Some(if is_title { ListingLine::Shader(line) } else { ListingLine::Other })
}

/// The address and the size in a trailing comment such as `// 00000000001C: BF880012`.
pub(crate) fn encoding_in_comment(rest_of_line: &str) -> Option<(u64, u64)> {
    let (_, comment) = rest_of_line.split_once("//")?;
    let (address, encoding) = comment.trim_ascii_start().split_once(':')?;
    let hexadecimal = |word: &str| u64::from_str_radix(word, 16).ok().filter(|_| word.len() >= 8);
    let words = encoding.split_ascii_whitespace().map_while(hexadecimal).count();
    Some((hexadecimal(address)?, 4 * words as u64))
}
