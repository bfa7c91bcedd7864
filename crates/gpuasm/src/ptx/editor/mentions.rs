//! Finds the names among the tokens, so that those of a broken statement count too.

use hashbrown::HashMap;

use super::{declared_at, kind_of, statement_before};
use crate::analysis::editor::{Kind, Mention, Target};
use crate::ptx::ast::storage::Tag;
use crate::ptx::lexer::{Lexeme, Lexemes};
use crate::ptx::{Function, Module, Names, Statement, Symbol};
use crate::text::Span;

pub(crate) fn mentions(module: &Module) -> Vec<Mention> {
    let mut finder = Finder {
        module,
        function: None,
        names: Names::outside_functions(module),
        mentions: Vec::new(),
        in_directives: Vec::new(),
    };
    for (lexeme, span) in Lexemes::new(module.code(), module.span().start as usize) {
        if lexeme == Lexeme::Name
            && let Some(statement) = statement_before(module, span.start)
        {
            finder.add(span, statement);
        }
    }
    finder.finish()
}

struct Finder<'m> {
    module: &'m Module,
    function: Option<Function<'m>>,
    /// Those of `function`.
    names: Names<'m>,
    mentions: Vec<Mention>,
    /// The mentions in debug information, which sees into every function.
    in_directives: Vec<usize>,
}

impl<'m> Finder<'m> {
    fn add(&mut self, span: Span, statement: Statement<'m>) {
        let code = self.module.code();
        let (target, declares) = match statement.record().tag {
            _ if statement
                .as_instruction()
                .is_some_and(|it| it.mnemonic_span().start == span.start) =>
            {
                return;
            }
            Tag::Directive if code[span.end as usize..].trim_ascii_start().starts_with(':') => {
                (Some(Target::declared_at(span)), Some(Kind::Label))
            }
            Tag::Directive => {
                self.in_directives.push(self.mentions.len());
                (None, None)
            }
            _ if let Some(symbol) = declared_at(statement, span.start) => {
                (Some(Target { number: None, ..self.target(symbol) }), Some(kind_of(symbol)))
            }
            _ => (self.lookup(&code[span], statement).map(|symbol| self.target(symbol)), None),
        };
        self.mentions.push(Mention { span, target, declares });
    }

    fn lookup(&mut self, name: &str, at: Statement<'m>) -> Option<Symbol<'m>> {
        let function = self.module.function_around(at);
        if std::mem::replace(&mut self.function, function) != function {
            self.names =
                function.map_or_else(|| Names::outside_functions(self.module), Function::names);
        }
        self.names.lookup(name, at)
    }

    /// What a module declares more than once is one thing, found at its definition.
    fn target(&self, symbol: Symbol<'m>) -> Target {
        let (module, name) = (self.module, symbol.declared_name());
        let chief = match symbol {
            Symbol::Variable { variable, number } if variable.count().is_some() => {
                return Target { declaration: name.span().start, number: Some(number) };
            }
            Symbol::Function(_) => module.function(name.as_str()).map(Symbol::Function),
            Symbol::Variable { variable, .. } if variable.linkage().is_some() => {
                self.global(name.as_str())
            }
            _ => None,
        };
        Target::declared_at(chief.unwrap_or(symbol).declared_name().span())
    }

    fn global(&self, name: &str) -> Option<Symbol<'m>> {
        self.module.resolve(name, self.module.descendants().next_back()?)
    }

    fn finish(mut self) -> Vec<Mention> {
        let code = self.module.code();
        // A name that several functions declare stands for none of them.
        let mut declared = HashMap::new();
        for mention in self.mentions.iter().filter(|mention| mention.declares.is_some()) {
            let entry = declared.entry(&code[mention.span]);
            entry.and_modify(|target| *target = None).or_insert(mention.target);
        }
        for &index in &self.in_directives {
            let name = &code[self.mentions[index].span];
            let global = self.global(name).map(|symbol| self.target(symbol));
            self.mentions[index].target = global.or_else(|| *declared.get(name)?);
        }
        self.mentions
    }
}
