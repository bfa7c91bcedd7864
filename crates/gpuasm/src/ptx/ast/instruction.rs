use super::storage::{Departure, Mentions, Tag, Template, UNCOUNTED};
use super::{Context, Name, Operand, Operands, Statement, reread, statement_view};
use crate::ptx::lexer::{Cursor, Parsed, is_fraction};
use crate::text::Span;

/// An instruction, from its guard to its semicolon. It displays as its source text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Instruction<'m> {
    pub(super) statement: Statement<'m>,
}

/// The predicate that an instruction runs under: `@%p1` or `@!%p1`.
#[derive(Clone, Copy, Debug)]
pub struct Guard<'m> {
    /// The predicate register.
    pub predicate: Name<'m>,
    /// Whether the instruction runs when the predicate is false.
    pub negated: bool,
    /// The place of the whole guard.
    pub span: Span,
}

/// Tells apart the distinct mnemonics of one module, which are numbered densely from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct MnemonicId(pub(crate) u32);

impl MnemonicId {
    /// Its position in [`Module::mnemonics`](crate::ptx::Module::mnemonics).
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl<'m> Instruction<'m> {
    /// The guard, if it has one.
    #[inline]
    pub fn guard(self) -> Option<Guard<'m>> {
        self.is_guarded().then(|| reread(Guard::read(&mut self.statement.cursor())))?
    }

    #[inline]
    pub(crate) fn is_guarded(self) -> bool {
        self.parts().1 > 0
    }

    /// The opcode with all its modifiers, such as `ld.global.f32`. Where the source has white
    /// space or a comment between two words, this has one space.
    #[inline]
    pub fn mnemonic(self) -> &'m str {
        self.statement.module.storage.mnemonics.get(self.mnemonic_id().0)
    }

    /// The same number for all instructions of the module with the same mnemonic.
    #[inline]
    pub(crate) fn mnemonic_id(self) -> MnemonicId {
        MnemonicId(self.template().mnemonic)
    }

    /// The place of the mnemonic.
    #[inline]
    pub fn mnemonic_span(self) -> Span {
        match (self.mnemonic_start(), self.template().head) {
            (_, UNCOUNTED) => self.uncounted_head().mnemonic,
            (start, length) => Span::new(start, start + usize::from(length)),
        }
    }

    #[inline]
    pub(crate) fn mnemonic_start(self) -> usize {
        match self.parts().1 {
            UNCOUNTED => self.uncounted_head().mnemonic.start as usize,
            guard => self.statement.record().span.start as usize + usize::from(guard),
        }
    }

    #[cold]
    fn uncounted_head(self) -> Head {
        reread(Head::read(&mut self.statement.cursor()))
    }

    /// The first word of the mnemonic, such as `ld`.
    #[inline]
    pub fn opcode(self) -> &'m str {
        opcode_of(self.mnemonic())
    }

    /// The other words of the mnemonic, each with its dot.
    pub fn modifiers(self) -> impl Iterator<Item = Name<'m>> + Clone {
        let span = self.mnemonic_span();
        let mut cursor =
            Cursor::new(&self.statement.module.code()[..span.end as usize], span.start as usize);
        cursor.lexeme();
        std::iter::from_fn(move || Name::read_word(&mut cursor))
    }

    /// The operands, in source order.
    #[inline]
    pub fn operands(self) -> Operands<'m> {
        let len = match self.template().operands {
            UNCOUNTED => self.uncounted_operands(),
            len => len.into(),
        };
        let at = self.mnemonic_span().end as usize;
        Operands::new(self.statement.module.code(), at, len, self.context())
    }

    #[cold]
    fn uncounted_operands(self) -> u32 {
        let mut cursor = self.statement.cursor();
        let head = reread(Head::read(&mut cursor));
        reread(head.read_operands(&mut cursor)).0
    }

    #[inline]
    pub(crate) fn mentions(self) -> Mentions {
        self.template().mentions
    }

    #[inline]
    pub(crate) fn departure(self) -> Option<Departure> {
        self.template().departure
    }

    /// The same small number for instructions that differ only in their guards and in the digits
    /// of their operands, as far as the parser saw that they do.
    #[inline]
    pub(crate) fn template_id(self) -> usize {
        self.parts().0 as usize
    }

    #[inline]
    fn template(self) -> &'m Template {
        &self.statement.module.storage.templates[self.template_id()]
    }

    #[inline]
    fn parts(self) -> (u32, u8) {
        match self.statement.record().tag {
            Tag::Instruction { template, guard } => (template, guard),
            _ => unreachable!("an instruction has an instruction's record"),
        }
    }

    #[inline]
    fn context(self) -> Context {
        if self.is_call() { Context::Call } else { Context::Instruction }
    }

    /// Calls `visit` with each name in its guard and operands.
    pub fn for_each_name(self, mut visit: impl FnMut(Name<'m>)) {
        if let Some(guard) = self.guard() {
            visit(guard.predicate);
        }
        self.operands().for_each_name(&mut visit);
    }
}

statement_view!(Instruction);

pub(crate) fn opcode_of(mnemonic: &str) -> &str {
    &mnemonic[..mnemonic.bytes().take_while(|byte| !matches!(byte, b'.' | b' ')).count()]
}

impl std::fmt::Display for Guard<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "@{}{}", if self.negated { "!" } else { "" }, self.predicate)
    }
}

impl<'m> Guard<'m> {
    #[inline(always)]
    pub(crate) fn read(cursor: &mut Cursor<'m>) -> Parsed<Option<Self>> {
        let start = cursor.at();
        if !cursor.eat(b'@') {
            return Ok(None);
        }
        let negated = cursor.eat(b'!');
        let predicate = Name::read(cursor, "a predicate register")?;
        Ok(Some(Self { predicate, negated, span: cursor.since(start) }))
    }
}

impl Context {
    #[inline(always)]
    fn of(mnemonic: &[u8]) -> Self {
        match mnemonic {
            b"call" | [b'c', b'a', b'l', b'l', b'.' | b' ' | b'\t'..=b'\r' | b'/', ..] => {
                Self::Call
            }
            _ => Self::Instruction,
        }
    }
}

/// What comes before an instruction's operands.
#[derive(Clone, Copy)]
pub(crate) struct Head {
    pub(crate) mnemonic: Span,
    /// Whether white space or a comment lies inside the mnemonic.
    pub(crate) has_gaps: bool,
}

impl Head {
    pub(crate) fn read(cursor: &mut Cursor) -> Parsed<Self> {
        let guard = Guard::read(cursor)?;
        let start = cursor.at();
        let Some(end) = cursor.name_end::<true>() else {
            return Err(cursor.expected(if guard.is_some() { "an opcode" } else { "a statement" }));
        };
        cursor.advance_to(cursor.qualifiers_end::<true>(end));
        let mut has_gaps = false;
        while cursor.peek() == b'.' && !is_fraction(cursor.peek_word()) && cursor.word().is_some() {
            has_gaps = true;
        }
        Ok(Self { mnemonic: cursor.since(start), has_gaps })
    }

    /// Reads the rest of the instruction, and gives the number of its operands.
    pub(crate) fn read_operands(self, cursor: &mut Cursor) -> Parsed<(u32, Mentions)> {
        let context = Context::of(&cursor.text().as_bytes()[self.mnemonic.range()]);
        let (mut count, mut mentions_symbol) = (0, false);
        while count > 0 || cursor.peek() != b';' {
            count += 1;
            let is_register = cursor.peek() == b'%';
            mentions_symbol |= match Operand::read_name(cursor) {
                Some(_) => !is_register,
                None => cursor.aside(|cursor| Operand::skip(cursor, context))?,
            };
            if !cursor.eat(b',') {
                break;
            }
        }
        cursor.finish("`,` or `;`")?;
        Ok((
            count,
            match context {
                Context::Call => Mentions::Callee,
                _ if mentions_symbol => Mentions::Symbols,
                _ => Mentions::Registers,
            },
        ))
    }
}
