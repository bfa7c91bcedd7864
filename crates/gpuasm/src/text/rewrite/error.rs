use std::fmt;

use hashbrown::HashSet;

use crate::text::{Diagnostic, Position, Source, Span};

/// Why a module was not edited, formatted or cut down.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum RewriteError {
    /// The module has this syntax error, which is its first, in this text.
    Syntax(Box<Diagnostic>, Source),
    /// The result, which is this text, would have this new syntax error.
    Broken(Box<Diagnostic>, Source),
    /// The edits that start at these two places change the same bytes.
    Overlap(Position, Position),
    /// The node is not in the module's text: a macro expands to it, or another module holds it.
    NotInSource(Span),
    /// No function was picked.
    NoFunction,
    /// The function cannot take what was asked for. The text says why.
    Unsupported(String),
}

impl RewriteError {
    /// Fails if any of a module's `diagnostics` is an error.
    pub(crate) fn require_intact(diagnostics: &[Diagnostic], source: &Source) -> Result<(), Self> {
        match errors(diagnostics).next() {
            Some(error) => Err(Self::Syntax(Box::new(error.clone()), source.clone())),
            None => Ok(()),
        }
    }

    /// Fails if the result in `source` has an error that the original lacked.
    pub(crate) fn require_no_worse(
        before: &[Diagnostic],
        after: &[Diagnostic],
        source: &Source,
    ) -> Result<(), Self> {
        let known: HashSet<_> = errors(before).map(|error| &error.message).collect();
        let new = errors(after).find(|error| !known.contains(&error.message));
        match new.or_else(|| errors(after).nth(errors(before).count())) {
            Some(error) => Err(Self::Broken(Box::new(error.clone()), source.clone())),
            None => Ok(()),
        }
    }
}

fn errors(diagnostics: &[Diagnostic]) -> impl Iterator<Item = &Diagnostic> {
    diagnostics.iter().filter(|diagnostic| diagnostic.is_error())
}

impl fmt::Display for RewriteError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Syntax(error, source) | Self::Broken(error, source) => {
                let is_input = matches!(self, Self::Syntax(..));
                let subject = if is_input { "the module has" } else { "the result would have" };
                let at = error.primary.file.as_ref().unwrap_or(source).position(error.span().start);
                write!(f, "{subject} an error at {at}: {}", error.message)
            }
            Self::Overlap(first, second) => write!(f, "the edits at {first} and {second} overlap"),
            Self::NotInSource(span) => write!(
                f,
                "the node at byte {} comes from a macro, an included file or another module",
                span.start
            ),
            Self::NoFunction => f.write_str("no function was picked"),
            Self::Unsupported(reason) => f.write_str(reason),
        }
    }
}

impl std::error::Error for RewriteError {}
