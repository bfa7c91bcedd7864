//! The editor's explanations of the words in the code, asked for once for each spelling.

use gpuasm::editor::{self, Paragraph};
use gpuasm::text::{Span, Token, TokenClass};
use gpuasm::{Module, put};
use hashbrown::HashMap;

/// The furthest into its statement that a word is explained.
const MAX_CONTEXT_BYTES: usize = 1024;
// Neither a word nor an explanation holds these.
const WORD_MARK: char = '\x1E';
const PARAGRAPH_MARK: char = '\x1F';

/// Words, with the modifiers that are joined to them. Each has a statement up to that word, which
/// is all that the editor needs to read.
#[derive(Default)]
pub struct Glossary<'m>(HashMap<&'m str, &'m str>);

impl<'m> Glossary<'m> {
    pub fn reader<'g>(&'g mut self, text: &'m str) -> WordReader<'g, 'm> {
        WordReader { glossary: self, text, word: None, statement: None }
    }

    pub fn merge(&mut self, other: Self) {
        self.0.extend(other.0);
    }

    /// Each word that has an explanation, with its paragraphs, as `page/code.js` reads them.
    pub fn explain(self, module: &Module) -> String {
        let (mut words, mut text) = (Vec::from_iter(self.0), String::new());
        words.sort_unstable_by_key(|&(word, _)| word);
        for (word, context) in words {
            let offset = (context.len() - word.len()) as u32;
            let Some(hover) = editor::explain(module, context, offset) else { continue };
            put!(&mut text, WORD_MARK, word);
            for paragraph in &hover.paragraphs {
                match paragraph {
                    Paragraph::Prose(prose) => put!(&mut text, PARAGRAPH_MARK, 'p', prose),
                    Paragraph::Code(code) => put!(&mut text, PARAGRAPH_MARK, 'c', code),
                }
            }
        }
        text
    }
}

/// Finds the words among the tokens of a text.
pub struct WordReader<'g, 'm> {
    glossary: &'g mut Glossary<'m>,
    text: &'m str,
    /// The word so far, if it is of a kind that may have an explanation.
    word: Option<Span>,
    /// Where the last opcode or directive starts.
    statement: Option<u32>,
}

impl WordReader<'_, '_> {
    #[inline(always)]
    pub fn read(&mut self, Token { class, span }: Token) {
        use TokenClass::{Directive, Modifier, Opcode, SpecialRegister, Type};
        if let Some(word) = &mut self.word {
            if word.end == span.start && matches!(class, Modifier | Type) {
                return word.end = span.end;
            }
            self.end_word();
        }
        match class {
            Opcode | Directive => (self.word, self.statement) = (Some(span), Some(span.start)),
            SpecialRegister | Modifier => self.word = Some(span),
            _ => {}
        }
    }

    pub fn end_word(&mut self) {
        let Some(word) = self.word.take() else { return };
        let context = Span { start: self.statement.unwrap_or(word.start), ..word };
        if context.len() <= MAX_CONTEXT_BYTES {
            self.glossary.0.entry(&self.text[word]).or_insert_with(|| &self.text[context]);
        }
    }
}
