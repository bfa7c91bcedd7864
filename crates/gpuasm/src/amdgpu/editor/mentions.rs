//! Finds the symbols, macros and macro parameters among the tokens.

use hashbrown::{HashMap, HashSet};

use crate::amdgpu::lexer::is_word_byte;
use crate::amdgpu::parser::{Nesting, declared_kind};
use crate::amdgpu::{Module, OperandKind};
use crate::analysis::editor::{Kind, Mention, Target};
use crate::text::{Span, Token, TokenClass};

pub(crate) fn mentions(module: &Module, tokens: &[Token]) -> Vec<Mention> {
    let text = module.source().text();
    let mut finder = Finder {
        module,
        text,
        functions: module.functions().map(|function| function.name()).collect(),
        found: Vec::new(),
        blocks: Vec::new(),
        parameters: HashMap::new(),
        kernel_column: None,
    };
    let code: Vec<_> =
        tokens.iter().filter(|it| it.class != TokenClass::Comment).copied().collect();
    let gap = |one: &Token, next: &Token| &text[one.span.end as usize..next.span.start as usize];
    let lines = || code.chunk_by(|one, next| !gap(one, next).contains('\n'));
    let symbol_key =
        lines().find_map(|line| finder.metadata_key(line).filter(|it| it.0 == ".symbol"));
    finder.kernel_column = symbol_key.map(|(_, column, _)| column);
    lines().for_each(|line| finder.line(line));
    finder.finish()
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Namespace {
    Symbol,
    Macro,
}

struct Finder<'m> {
    module: &'m Module,
    text: &'m str,
    functions: HashSet<&'m str>,
    /// A mention with a namespace gets its target once all declarations are known.
    found: Vec<(Mention, Option<Namespace>)>,
    /// The parameters of each block that is open.
    blocks: Vec<Vec<&'m str>>,
    /// The declarations of each name in those blocks, the innermost last.
    parameters: HashMap<&'m str, Vec<Span>>,
    /// The column of a kernel's keys in the metadata, which tells its name from an argument's.
    kernel_column: Option<u32>,
}

impl<'m> Finder<'m> {
    fn line(&mut self, mut line: &[Token]) {
        if let Some((key, column, value)) = self.metadata_key(line) {
            if matches!(key, ".name" | ".symbol") && Some(column) == self.kernel_column {
                self.name(value, Namespace::Symbol, None);
            }
            // The fields of `.amd_kernel_code_t` take expressions.
            if &self.text[line[1].span] == "=" {
                let words = line.iter().filter(|token| token.class == TokenClass::String);
                words.for_each(|word| self.name(word.span, Namespace::Symbol, None));
            }
            return;
        }
        // A listing has an address before a label.
        if line[0].class == TokenClass::Number {
            line = &line[1..];
        }
        while let [label, rest @ ..] = line
            && label.class == TokenClass::Label
        {
            self.label(label.span);
            line = rest.get(1..).unwrap_or_default();
        }
        let [head, rest @ ..] = line else { return };
        let arguments = match head.class {
            TokenClass::Directive => self.directive(&self.text[head.span], rest),
            TokenClass::Symbol => self.declare(line, Namespace::Symbol, Kind::Constant),
            TokenClass::Opcode => {
                self.name(head.span, Namespace::Macro, None);
                rest
            }
            _ => rest,
        };
        for &Token { class, span } in arguments {
            let is_local_label = class == TokenClass::Number && is_numbered(&self.text[span]);
            if is_local_label || matches!(class, TokenClass::Symbol | TokenClass::Label) {
                self.name(span, Namespace::Symbol, None);
            }
        }
    }

    /// The key, its column and its bare value, on a line of YAML.
    fn metadata_key(&self, line: &[Token]) -> Option<(&'m str, u32, Span)> {
        let line = &line[usize::from(&self.text[line[0].span] == "-")..];
        let [key, _colon, first, ..] = line else { return None };
        let value = first.span.to(line.last()?.span);
        let column = || self.module.source().position(key.span.start).column;
        (key.class == TokenClass::Modifier)
            .then(|| (&self.text[key.span], column(), self.trimmed(value, &['"', '\''])))
    }

    fn trimmed(&self, span: Span, marks: &[char]) -> Span {
        let rest = self.text[span].trim_start_matches(marks);
        let start = span.end as usize - rest.len();
        Span::new(start, start + rest.trim_end_matches(marks).len())
    }

    fn label(&mut self, span: Span) {
        let span = self.trimmed(span, &['<', '>', ':', '"']);
        let name = &self.text[span];
        let kind = if self.functions.contains(name) { Kind::Function } else { Kind::Label };
        self.name(span, Namespace::Symbol, Some(kind));
    }

    /// Gives the arguments that declare nothing.
    fn directive<'t>(&mut self, name: &str, arguments: &'t [Token]) -> &'t [Token] {
        let (nesting, kind) = (Nesting::of(name), declared_kind(name));
        match nesting {
            Some(Nesting::Opens | Nesting::Binds) => self.blocks.push(Vec::new()),
            Some(Nesting::Closes) => {
                for name in self.blocks.pop().unwrap_or_default() {
                    self.parameters.get_mut(name).and_then(Vec::pop);
                }
            }
            _ => {}
        }
        match (kind, arguments) {
            (Some(Kind::Macro), _) => {
                let parameters = self.declare(arguments, Namespace::Macro, Kind::Macro);
                self.macro_parameters(parameters);
                &[]
            }
            (Some(kind), _) => self.declare(arguments, Namespace::Symbol, kind),
            (None, [parameter, values @ ..]) if nesting == Some(Nesting::Binds) => {
                self.bind(parameter.span);
                values
            }
            (None, [purged]) if name.eq_ignore_ascii_case(".purgem") => {
                self.name(purged.span, Namespace::Macro, None);
                &[]
            }
            _ => arguments,
        }
    }

    /// Declares the first of `tokens`, and gives the others.
    fn declare<'t>(&mut self, tokens: &'t [Token], space: Namespace, kind: Kind) -> &'t [Token] {
        let [name, rest @ ..] = tokens else { return tokens };
        self.name(name.span, space, Some(kind));
        rest
    }

    /// A word after an operator is part of a default, and one after a colon is a qualifier.
    fn macro_parameters(&mut self, tokens: &[Token]) {
        let mut previous = ",";
        for &Token { class, span } in tokens {
            let word = &self.text[span];
            let is_separated = previous == "," || previous.ends_with(is_operand_end);
            if is_separated && word.bytes().all(is_word_byte) && class != TokenClass::Number {
                self.bind(span);
            } else if class == TokenClass::Symbol && previous != ":" {
                self.name(span, Namespace::Symbol, None);
            }
            previous = word;
        }
    }

    fn bind(&mut self, span: Span) {
        let name = &self.text[span];
        if let Some(block) = self.blocks.last_mut() {
            block.push(name);
            self.parameters.entry(name).or_default().push(span);
            let (target, declares) = (Some(Target::declared_at(span)), Some(Kind::Parameter));
            self.found.push((Mention { span, target, declares }, None));
        }
    }

    fn name(&mut self, span: Span, space: Namespace, declares: Option<Kind>) {
        let name = &self.text[span];
        if name.contains('\\') {
            return self.parameters_in(span);
        }
        // The assembler names a kernel's descriptor after it.
        let kernel = name.strip_suffix(".kd").filter(|kernel| self.functions.contains(kernel));
        let span = Span { end: span.start + kernel.unwrap_or(name).len() as u32, ..span };
        if !span.is_empty() {
            let declares = declares.filter(|_| kernel.is_none());
            self.found.push((Mention { span, target: None, declares }, Some(space)));
        }
    }

    /// A word that a macro joins, such as `loop_\name`, mentions only its parameters.
    fn parameters_in(&mut self, word: Span) {
        for (backslash, _) in self.text[word].match_indices('\\') {
            let start = word.start as usize + backslash + 1;
            let length = self.text[start..].bytes().take_while(|&it| is_word_byte(it)).count();
            let span = Span::new(start, start + length);
            if let Some(&declaration) =
                self.parameters.get(&self.text[span]).and_then(|it| it.last())
            {
                let target = Some(Target::declared_at(declaration));
                self.found.push((Mention { span, target, declares: None }, None));
            }
        }
    }

    fn finish(self) -> Vec<Mention> {
        let mut first = HashMap::new();
        for (mention, space) in self.found.iter().filter(|it| it.0.declares.is_some()) {
            first.entry((*space, &self.text[mention.span])).or_insert(mention.span);
        }
        let repeated = self.repeated_labels();
        let resolve = |&(mention, space): &(Mention, Option<Namespace>)| {
            let name = &self.text[mention.span];
            let own = (mention.declares.is_some() && self.may_repeat(name)).then_some(mention.span);
            let declaration = own.or_else(|| repeated.get(&mention.span.start).copied());
            let declaration = declaration.or_else(|| first.get(&(space, name)).copied());
            let target = mention.target.or(declaration.map(Target::declared_at));
            // Most words at the head of a line are opcodes.
            (target.is_some() || space != Some(Namespace::Macro))
                .then_some(Mention { target, ..mention })
        };
        self.found.iter().filter_map(resolve).collect()
    }

    /// Whether each label of this name is a symbol of its own.
    fn may_repeat(&self, name: &str) -> bool {
        self.module.layout().is_listing() || name.starts_with(|c: char| c.is_ascii_digit())
    }

    /// The label that the parser chose for each such operand, by the operand's start.
    fn repeated_labels(&self) -> HashMap<u32, Span> {
        let written = self.module.instructions().filter(|it| !it.statement().is_expanded());
        let labels = written.flat_map(|instruction| instruction.operands()).filter_map(|operand| {
            let OperandKind::Symbol(symbol) = operand.kind() else { return None };
            let label = symbol.label().filter(|_| self.may_repeat(symbol.name()))?;
            let start = label.span().start as usize + label.text().rfind(symbol.name())?;
            let name = Span::new(start, start + symbol.name().len());
            (!label.is_expanded()).then_some((operand.span().start, name))
        });
        labels.collect()
    }
}

/// Whether a word is a use of a numbered label, as `1b` is.
fn is_numbered(word: &str) -> bool {
    word.strip_suffix(['b', 'f']).is_some_and(|number| number.parse::<u32>().is_ok())
}

pub(super) fn is_operand_end(last: char) -> bool {
    last.is_ascii_alphanumeric() || "_$])\"".contains(last)
}
