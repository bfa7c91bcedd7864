//! Leaves only what a reader wants.

use hashbrown::{HashMap, HashSet};
use memchr::{memchr2, memmem};

use crate::amdgpu::{self, DirectiveKind};
use crate::text::{Span, Token, TokenClass, demangle};
use crate::{Module, ptx};

/// A module as [`strip`] leaves it. It is for reading: demangled names don't assemble.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stripped {
    /// The text that is left.
    pub text: String,
    /// Its tokens.
    pub tokens: Vec<Token>,
}

/// Takes out debug information, comments and unused labels, and demangles names.
///
/// ```
/// use gpuasm::{Module, amdgpu, highlight};
///
/// let text = "_Z4noopv: ; entry\n.Lunused:\n .loc 1 2 0\n s_endpgm\n";
/// let module = Module::Amdgpu(amdgpu::Module::parse(text));
/// assert_eq!(highlight::strip(&module).text, "noop():\n s_endpgm\n");
/// ```
pub fn strip(module: &Module) -> Stripped {
    let (whole, base) = (&module.source().text()[module.span()], module.span().start);
    let noise = match module {
        Module::Ptx(module) => Noise::of_ptx(module),
        Module::Amdgpu(module) => Noise::of_amdgpu(module),
    };
    let (mut tokens, unused) = sift(module, &noise);
    let (mut unused, mut kept_comments) = (Ahead(&unused), Ahead(&noise.kept_comments));
    let (mut writer, mut at) = (Writer::default(), 0);
    tokens.retain_mut(|Token { class, span }| {
        writer.gap(&whole[Span { start: at, end: span.start }]);
        at = span.end;
        let is_kept = match class {
            TokenClass::Comment => kept_comments.around(base + span.start).is_some(),
            _ => unused.around(base + span.start).is_none(),
        };
        match is_kept {
            true => *span = writer.token(&whole[*span], *class),
            false => writer.skip(&whole[*span]),
        }
        is_kept
    });
    Stripped { text: writer.finish(), tokens }
}

/// The tokens, with each span of noise as one comment, and the labels that no other token names.
fn sift(module: &Module, noise: &Noise) -> (Vec<Token>, Vec<Span>) {
    let (whole, base) = (&module.source().text()[module.span()], module.span().start);
    let label_spans: Vec<_> = noise.labels.iter().map(|&(span, _)| span).collect();
    let (mut spans, mut labels) = (Ahead(&noise.spans), Ahead(&label_spans));
    let mut unused: HashSet<_> = noise.labels.iter().map(|&(_, name)| name).collect();
    let mut initials = [false; 256];
    unused.iter().flat_map(|name| name.bytes().next()).for_each(|it| initials[it as usize] = true);

    let mut tokens: Vec<Token> = Vec::new();
    super::for_each_token(whole, module.isa(), |token| {
        let at = base + token.span.start;
        if let Some(span) = spans.around(at) {
            return match tokens.last_mut() {
                Some(last) if span.contains(base + last.span.start) => {
                    last.span.end = token.span.end
                }
                _ => tokens.push(Token { class: TokenClass::Comment, ..token }),
            };
        }
        let initial = whole.as_bytes()[token.span.start as usize];
        if initials[initial as usize] && labels.around(at).is_none() {
            unused.remove(&whole[token.span]);
        }
        tokens.push(token);
    });
    let unused = noise.labels.iter().filter(|(_, name)| unused.contains(name));
    (tokens, unused.map(|&(span, _)| span).collect())
}

/// The spans, in source order, that end after the last offset that was asked about.
struct Ahead<'s>(&'s [Span]);

impl Ahead<'_> {
    #[inline]
    fn around(&mut self, offset: u32) -> Option<Span> {
        while let [first, rest @ ..] = self.0
            && first.end <= offset
        {
            self.0 = rest;
        }
        self.0.first().copied().filter(|span| span.start <= offset)
    }
}

/// What may be left out. Each list is in source order.
#[derive(Default)]
struct Noise<'m> {
    spans: Vec<Span>,
    /// Labels that go unless something that is left names them.
    labels: Vec<(Span, &'m str)>,
    kept_comments: Vec<Span>,
}

impl<'m> Noise<'m> {
    fn of_ptx(module: &'m ptx::Module) -> Self {
        use ptx::Directive::{
            Dwarf, File, IntermediateLocation, IntermediateSource, Location, Section, Target,
        };
        let mut noise = Self::default();
        for statement in module.descendants() {
            match statement.kind() {
                ptx::StatementKind::Label(label) => {
                    noise.labels.push((statement.span(), label.name().as_str()));
                }
                ptx::StatementKind::Directive(
                    File(_)
                    | Location(_)
                    | IntermediateLocation(_)
                    | IntermediateSource(_)
                    | Section(_)
                    | Dwarf,
                ) => noise.spans.push(statement.span()),
                ptx::StatementKind::Directive(Target(items)) => {
                    let items: Vec<_> = items.collect();
                    let debug = items
                        .windows(2)
                        .filter(|it| it[1].option() == Some(ptx::TargetOption::Debug));
                    let with_comma = |it: &[ptx::TargetItem]| Span {
                        start: it[0].name.span().end,
                        ..it[1].name.span()
                    };
                    noise.spans.extend(debug.map(with_comma));
                }
                _ => {}
            }
        }
        noise
    }

    fn of_amdgpu(module: &'m amdgpu::Module) -> Self {
        let mut noise = Self::default();
        let entries: HashSet<_> =
            module.functions().filter_map(|it| Some(it.symbol()?.index())).collect();
        for statement in module.statements().filter(|statement| !statement.is_expanded()) {
            match statement.kind() {
                _ if is_debug_section(statement.section()) && !is_code(statement) => {
                    noise.spans.push(statement.span());
                }
                amdgpu::StatementKind::Directive(directive) if is_for_tools(directive) => {
                    noise.spans.push(statement.span());
                }
                amdgpu::StatementKind::Label(label)
                    if !label.is_branch_target()
                        && !entries.contains(&label.index())
                        && !statement.text().ends_with(">:") =>
                {
                    noise.labels.push((statement.span(), label.name()));
                }
                _ => {}
            }
        }
        // Only the addresses in comments tell where a branch by a number of words goes.
        let by_number =
            module.instructions().filter(|it| it.operands().any(|it| it.integer().is_some()));
        let ends = by_number.filter_map(|it| Some([it.statement(), it.branch_target()?])).flatten();
        noise.kept_comments = ends.map(|it| line_end_of(module, it.span())).collect();
        noise.kept_comments.sort_unstable();
        noise
    }
}

fn is_debug_section(name: &str) -> bool {
    [".debug", ".AMDGPU.csdata", ".AMDGPU.gpr_maximums", ".note.GNU-stack"]
        .iter()
        .any(|it| name.starts_with(it))
}

/// Metadata and instructions are wanted even where a debug section happens to be the current one.
fn is_code(statement: amdgpu::Statement<'_>) -> bool {
    use amdgpu::StatementKind::{Directive, Label};
    !matches!(statement.kind(), Directive(_) | Label(_))
}

fn is_for_tools(directive: amdgpu::Directive<'_>) -> bool {
    matches!(directive.kind(), DirectiveKind::File | DirectiveKind::Location | DirectiveKind::Frame)
        || matches!(directive.name(), ".ident" | ".addrsig" | ".addrsig_sym")
}

/// What follows a statement on its line.
fn line_end_of(module: &amdgpu::Module, statement: Span) -> Span {
    let rest = &module.source().text()[statement.end as usize..];
    let length = rest.lines().next().map_or(0, str::len);
    Span { start: statement.end, end: statement.end + length as u32 }
}

/// Joins the tokens that are left. A line that loses all its tokens goes, and blank lines merge.
#[derive(Default)]
struct Writer<'t> {
    text: String,
    /// The white space that the next token on this line is to follow.
    space: &'t str,
    line_has_token: bool,
    line_had_token: bool,
    owes_blank_line: bool,
    demangled: HashMap<&'t str, Option<String>>,
}

impl<'t> Writer<'t> {
    #[inline]
    fn gap(&mut self, mut gap: &'t str) {
        while let Some(end) = gap.bytes().position(|byte| byte == b'\n') {
            self.end_line();
            gap = &gap[end + 1..];
        }
        if self.space.is_empty() {
            self.space = gap;
        }
    }

    fn skip(&mut self, token: &str) {
        self.line_had_token = true;
        // A comment may be all that separates two tokens.
        if self.space.is_empty() && self.line_has_token && token.starts_with("/*") {
            self.space = " ";
        }
    }

    fn end_line(&mut self) {
        if self.line_has_token {
            self.text.push('\n');
        }
        self.owes_blank_line |= !self.line_had_token && !self.text.is_empty();
        (self.space, self.line_has_token, self.line_had_token) = ("", false, false);
    }

    /// Adds a token, and gives its new place.
    #[inline]
    fn token(&mut self, token: &'t str, class: TokenClass) -> Span {
        if std::mem::take(&mut self.owes_blank_line) {
            self.text.push('\n');
        }
        if !self.space.is_empty() {
            self.text.push_str(std::mem::take(&mut self.space));
        }
        let start = self.text.len();
        match class {
            TokenClass::Symbol | TokenClass::Label | TokenClass::String => self.name(token),
            _ => self.text.push_str(token),
        }
        (self.line_has_token, self.line_had_token) = (true, true);
        Span::new(start, self.text.len())
    }

    fn name(&mut self, token: &'t str) {
        if let Some([prefix, symbol, suffix]) = around_symbol(token)
            && let Some(name) = self.demangled.entry(symbol).or_insert_with(|| demangle(symbol))
        {
            return self.text.extend([prefix, name, suffix]);
        }
        self.text.push_str(token);
    }

    fn finish(mut self) -> String {
        self.end_line();
        self.text
    }
}

/// Splits a token around what may be a mangled name. Compilers build other names around a
/// function's, as in `_Z1fv_param_0`, `_Z1fv.num_vgpr` and a listing's `<_Z1fv>:`.
fn around_symbol(token: &str) -> Option<[&str; 3]> {
    let (prefix, rest) = match token.as_bytes() {
        [b'_', ..] => token.split_at(0),
        [b'<', b'_', ..] => token.split_at(1),
        [b'.', b'L', b'_', ..] => token.split_at(2),
        _ => return None,
    };
    let end = memmem::rfind(rest.as_bytes(), b"_param_")
        .or_else(|| memchr2(b'.', b'>', rest.as_bytes()).filter(|_| !rest.contains("..")));
    let (symbol, suffix) = rest.split_at(end.unwrap_or(rest.len()));
    Some([prefix, symbol, suffix])
}
