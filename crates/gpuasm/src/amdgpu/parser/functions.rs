//! Divides the statements among functions. The text has no braces, so this rests on what
//! directives and listings say about labels.

use std::ops::Range;

use hashbrown::HashMap;

use crate::amdgpu::DirectiveKind;
use crate::amdgpu::ast::storage::{FunctionRecord, Storage, Tag};
use crate::amdgpu::names::{SymbolId, SymbolType};

/// A place where a function may start.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) symbol: Option<SymbolId>,
    pub(super) statement: u32,
    /// Whether a listing sets it apart.
    pub(super) is_heading: bool,
}

pub(super) fn find(storage: &mut Storage, entries: &[Entry]) {
    let names = storage.descriptors.iter().map(|it| storage.symbols.name(it.kernel));
    let mut finder = Finder {
        storage,
        descriptors: names.zip(0..).collect(),
        end_program: storage.mnemonics.find("s_endpgm"),
        found: Vec::new(),
    };
    let starts: Vec<_> = entries.iter().filter(|entry| finder.starts_function(entry)).collect();
    let count = storage.statements.len() as u32;

    let mut covered = 0;
    for (index, entry) in starts.iter().enumerate() {
        finder.add_loose(covered..entry.statement);
        let limit = starts.get(index + 1).map_or(count, |next| next.statement);
        covered = finder.add(entry.symbol, entry.statement..limit);
    }
    finder.add_loose(covered..count);
    storage.functions = finder.finish();
}

struct Finder<'s> {
    storage: &'s Storage,
    /// The descriptors by their kernels' names.
    descriptors: HashMap<&'s str, u32>,
    /// The number of the mnemonic `s_endpgm`.
    end_program: Option<u32>,
    found: Vec<FunctionRecord>,
}

impl Finder<'_> {
    fn starts_function(&self, entry: &Entry) -> bool {
        let Some(id) = entry.symbol else { return entry.is_heading };
        let (symbol, name) = (&self.storage.symbols[id], self.storage.symbols.name(id));
        match symbol.ty {
            Some(ty) => ty == SymbolType::Function,
            None if entry.is_heading => !symbol.is_branch_target && !is_local(name),
            None if symbol.is_branch_target && !symbol.is_global => false,
            None => symbol.is_global || self.descriptors.contains_key(name),
        }
    }

    /// Adds the function that starts `room`, if it has code, and gives its end.
    fn add(&mut self, symbol: Option<SymbolId>, room: Range<u32>) -> u32 {
        let Some(first) = self.instructions(room.clone()).next() else { return room.start };
        let sized_at = symbol.and_then(|id| self.storage.symbols[id].sized_at);
        let end = match sized_at.filter(|at| (first..room.end).contains(at)) {
            Some(size) => size + 1,
            None => {
                let last = self.instructions(room.clone()).next_back().unwrap_or(first);
                let is_target = |&index: &u32| match self.tag(index) {
                    Tag::Label(id) => self.storage.symbols[id].is_branch_target,
                    _ => false,
                };
                (last..room.end).rfind(is_target).unwrap_or(last) + 1
            }
        };
        let descriptor =
            symbol.and_then(|id| self.descriptors.remove(self.storage.symbols.name(id)));
        let is_kernel = descriptor.is_some() || self.ends_program(room.start..end);
        self.found.push(FunctionRecord {
            symbol,
            statements: room.start..end,
            descriptor,
            is_kernel,
        });
        end
    }

    /// Instructions outside any function form one, which a label before them names.
    fn add_loose(&mut self, room: Range<u32>) {
        let Some(first) = self.instructions(room.clone()).next() else { return };
        let is_barrier = |index: u32| {
            matches!(self.tag(index), Tag::Directive(DirectiveKind::Section | DirectiveKind::Data))
        };
        let lead = (room.start..first).rev().take_while(|&index| !is_barrier(index));
        let labels = lead.filter_map(|index| match self.tag(index) {
            Tag::Label(id) => Some((index, id)),
            _ => None,
        });
        let (start, label) = labels.last().map_or((first, None), |(index, id)| (index, Some(id)));
        let symbol = label.filter(|&id| !is_local(self.storage.symbols.name(id)));
        // A `.size` is not trusted here, so that the whole room is taken at once.
        let end = self.add(None, start..room.end);
        if let Some(function) = self.found.last_mut().filter(|_| end > start) {
            function.symbol = symbol;
        }
    }

    /// A listing of `.rodata` has descriptors for kernels whose code it leaves out.
    fn finish(mut self) -> Vec<FunctionRecord> {
        self.found.extend(self.descriptors.values().map(|&index| {
            let descriptor = &self.storage.descriptors[index as usize];
            FunctionRecord {
                symbol: Some(descriptor.kernel),
                statements: descriptor.statement..descriptor.statement + 1,
                descriptor: Some(index),
                is_kernel: true,
            }
        }));
        self.found.sort_by_key(|function| function.statements.start);
        self.found
    }

    fn ends_program(&self, statements: Range<u32>) -> bool {
        let Some(end) = self.end_program else { return false };
        statements
            .rev()
            .any(|index| matches!(self.tag(index), Tag::Instruction(_, id) if id == end))
    }

    fn instructions(&self, statements: Range<u32>) -> impl DoubleEndedIterator<Item = u32> {
        statements.filter(|&index| matches!(self.tag(index), Tag::Instruction(..)))
    }

    fn tag(&self, statement: u32) -> Tag {
        self.storage.statements[statement as usize].tag
    }
}

/// Whether a compiler or a disassembler made the name up for a place inside a function.
fn is_local(name: &str) -> bool {
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_numbered = stem.len() < name.len() && matches!(stem, "" | "L" | "_L" | "BB");
    is_numbered || [".L", "label_"].iter().any(|prefix| name.starts_with(prefix))
}
