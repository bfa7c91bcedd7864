//! Reads `.file` and `.loc`, and the comments in which LLVM's tools say more.

use hashbrown::HashMap;

use super::ast::storage::Tag;
use super::lexer::Lexer;
use super::{Directive, Layout, Module, Statement, StatementKind};
use crate::text::{FrameId, LineTable};

impl Module {
    /// The source line of each statement, by its [`index`](Statement::index).
    ///
    /// A `.loc` says nothing of inlining, so the calls come from the comment that LLVM puts
    /// after it. In a listing, the lines come from the comments of `llvm-objdump -l`.
    pub fn line_table(&self) -> LineTable {
        let mut reader =
            Reader { module: self, table: LineTable::default(), files: HashMap::new() };
        let bounds = self.storage.functions.iter().map(|function| function.statements.end);
        let (mut ends, mut previous_end) = (bounds.peekable(), 0);
        for statement in self.statements() {
            while ends.next_if(|&end| end as usize <= statement.index()).is_some() {
                reader.table.set(statement.index(), None);
            }
            if self.layout == Layout::Objdump {
                reader.listing_comments(previous_end, statement);
                previous_end = statement.span().end;
            }
            if matches!(self.storage.statements[statement.index()].tag, Tag::Directive(_))
                && let StatementKind::Directive(directive) = statement.kind()
            {
                reader.directive(directive, statement);
            }
        }
        reader.table
    }
}

struct Reader<'m> {
    module: &'m Module,
    table: LineTable,
    /// Numbers for the paths in comments, which lack their directory. A path that has stood beside
    /// a `.loc` has its number. The others count down, to stay clear of those of `.file`.
    files: HashMap<&'m str, u32>,
}

impl<'m> Reader<'m> {
    fn directive(&mut self, directive: Directive<'m>, statement: Statement<'m>) {
        if let Some(own) = directive.location() {
            // The comment reads `; a.h:3:1 @[ b.h:7:2 @[ k.cl:9:5 ] ]`.
            let span = self.module.storage.statements[statement.index()].span;
            let comment = Lexer::new(self.module.expansions.text_after(span), 0).rest_of_line();
            let (head, calls) = comment.split_once(" @[ ").unwrap_or((comment, ""));
            let head = split_place(head.trim().trim_start_matches([';', ' ']));
            if let Some((path, ..)) = head.filter(|&(_, line, _)| line == own.line) {
                self.files.insert(path, own.file);
            }
            let caller = calls.rsplit(" @[ ").fold(None, |caller, call| {
                self.frame(call.trim_end_matches([' ', ']', '\r']), caller).or(caller)
            });
            let frame = self.table.add_frame((own.file, own.line, own.column), caller);
            self.table.set(statement.index(), Some(frame));
        } else if let Some((number, path)) = directive.file() {
            self.table.add_file(number, path);
        }
    }

    /// Reads the lines such as `; /src/k.cl:11` between `start` and `statement`.
    fn listing_comments(&mut self, start: u32, statement: Statement<'m>) {
        let text = self.module.source().text();
        let gap = text.get(start as usize..statement.span().start as usize).unwrap_or_default();
        let comments = gap.lines().skip(1).filter_map(|line| line.strip_prefix("; "));
        // With `--source`, the program's own text follows in comments too.
        let mut places =
            comments.filter(|it| !it.contains([';', '(', '?']) && !it.starts_with(' '));
        if let Some(frame) = places.find_map(|place| self.frame(place, None)) {
            self.table.set(statement.index(), Some(frame));
        }
    }

    /// Adds `path:line` or `path:line:column`.
    fn frame(&mut self, place: &'m str, caller: Option<FrameId>) -> Option<FrameId> {
        let (path, line, column) = split_place(place)?;
        let next = u32::MAX - self.files.len() as u32;
        let file = *self.files.entry(path).or_insert_with(|| {
            self.table.add_file(next, path.to_owned());
            next
        });
        Some(self.table.add_frame((file, line, column), caller))
    }
}

fn split_place(place: &str) -> Option<(&str, u32, u32)> {
    fn split(text: &str) -> Option<(&str, u32)> {
        let (before, number) = text.rsplit_once(':')?;
        Some((before, number.parse().ok()?))
    }
    let (before, last) = split(place)?;
    Some(split(before).map_or((before, last, 0), |(path, line)| (path, line, last)))
}
