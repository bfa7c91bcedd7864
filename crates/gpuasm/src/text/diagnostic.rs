use std::fmt;

use super::{Code, Severity, Source, Span};

/// One fault in a module, with its place and what helps to mend it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Diagnostic {
    /// The kind of fault.
    pub code: &'static Code,
    /// How much it matters.
    pub severity: Severity,
    /// What is wrong, in one line that makes sense alone.
    pub message: String,
    /// Where it is wrong.
    pub primary: Label,
    /// Other places that explain it, such as a declaration or the use of a macro.
    pub related: Vec<Label>,
    /// Ways to mend it.
    pub help: Vec<String>,
}

/// A place that a [`Diagnostic`] points at.
#[derive(Clone, Debug)]
pub struct Label {
    /// The bytes to underline.
    pub span: Span,
    /// The words under them, which may be empty.
    pub message: String,
    /// The included file that `span` lies in. `None` is the module's own source.
    pub file: Option<Source>,
}

impl Label {
    /// A label in the module's own source.
    pub fn new(span: Span, message: impl Into<String>) -> Self {
        Self { span, message: message.into(), file: None }
    }
}

impl Diagnostic {
    /// A diagnostic with its code's usual severity.
    #[cold]
    pub fn new(code: &'static Code, span: Span, message: impl Into<String>) -> Self {
        Self {
            code,
            severity: code.severity,
            message: message.into(),
            primary: Label::new(span, ""),
            related: Vec::new(),
            help: Vec::new(),
        }
    }

    /// Sets the words under the primary span.
    #[must_use]
    pub fn with_label(mut self, message: impl Into<String>) -> Self {
        self.primary.message = message.into();
        self
    }

    /// Points at another place as well.
    #[must_use]
    pub fn with_related(mut self, span: Span, message: impl Into<String>) -> Self {
        self.related.push(Label::new(span, message));
        self
    }

    /// Adds a way to mend the fault.
    #[must_use]
    pub fn with_help(mut self, help: impl Into<String>) -> Self {
        self.help.push(help.into());
        self
    }

    /// Adds "did you mean" if there is a `suggestion`.
    #[must_use]
    pub(crate) fn with_suggestion(self, suggestion: Option<impl fmt::Display>) -> Self {
        match suggestion {
            Some(name) => self.with_help(format!("did you mean `{name}`?")),
            None => self,
        }
    }

    /// The bytes that are wrong.
    pub fn span(&self) -> Span {
        self.primary.span
    }

    /// As [`span`](Self::span), but for a fault in an included file, the line that leads there.
    pub fn span_in_module(&self) -> Span {
        let mut labels = [&self.primary].into_iter().chain(&self.related);
        labels.find(|label| label.file.is_none()).map_or_else(Span::default, |label| label.span)
    }

    /// Whether this is an error and not a warning.
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}[{}]: {}", self.severity, self.code.name, self.message)
    }
}

/// The longest piece of the input that a message repeats, in bytes.
const MAX_QUOTED: usize = 80;

/// A piece of the input for a message: in backticks, on one line, and cut if it is long.
pub(crate) fn quoted(text: &str) -> String {
    let kept = &text[..text.floor_char_boundary(MAX_QUOTED)];
    let mut quoted = String::with_capacity(kept.len() + 5);
    quoted.push('`');
    for (index, word) in kept.split_ascii_whitespace().enumerate() {
        quoted.extend([if index == 0 { "" } else { " " }, word]);
    }
    quoted + if kept.len() < text.len() { "…`" } else { "`" }
}

/// The candidate that `word` is most likely a misspelling of.
pub(crate) fn closest<'c>(
    word: &str,
    candidates: impl IntoIterator<Item = &'c str>,
) -> Option<&'c str> {
    if word.len() > MAX_QUOTED {
        return None;
    }
    let tolerance = word.len().div_ceil(3).min(3);
    candidates
        .into_iter()
        .filter(|candidate| *candidate != word && candidate.len().abs_diff(word.len()) <= tolerance)
        .map(|candidate| match candidate.eq_ignore_ascii_case(word) {
            true => (0, candidate),
            false => (strsim::osa_distance(word, candidate), candidate),
        })
        .filter(|&(distance, _)| distance <= tolerance && distance < word.len())
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, candidate)| candidate)
}
