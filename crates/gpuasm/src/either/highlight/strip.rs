//! Leaves only what a reader wants.

use hashbrown::{HashMap, HashSet};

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
    let Noise { mut spans, labels, kept_comments } = match module {
        Module::Ptx(module) => Noise::of_ptx(module),
        Module::Amdgpu(module) => Noise::of_amdgpu(module),
    };
    let is_in = |spans: &[Span], token: &Token| {
        let at = base + token.span.start;
        spans[..spans.partition_point(|span| span.start <= at)]
            .last()
            .is_some_and(|span| span.contains(at))
    };
    let mut tokens = super::tokens(whole, module.isa());
    let all = tokens.clone();
    let label_spans: Vec<_> = labels.iter().map(|&(span, _)| span).collect();
    tokens.retain(|token| !is_in(&spans, token) && !is_in(&label_spans, token));
    let used: HashSet<_> = tokens.iter().map(|token| &whole[token.span]).collect();
    spans.extend(labels.iter().filter(|(_, name)| !used.contains(name)).map(|&(span, _)| span));
    spans.sort_unstable();

    let mut writer = Writer::default();
    let mut at = 0;
    for token in all {
        writer.gap(&whole[Span { start: at, end: token.span.start }]);
        let is_noise = token.class == TokenClass::Comment && !is_in(&kept_comments, &token);
        if is_noise || is_in(&spans, &token) {
            writer.skip(&whole[token.span]);
        } else {
            writer.token(&whole[token.span], token.class);
        }
        at = token.span.end;
    }
    writer.finish()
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
    stripped: Stripped,
    /// The white space that the next token on this line is to follow.
    space: &'t str,
    line_has_token: bool,
    line_had_token: bool,
    owes_blank_line: bool,
    demangled: HashMap<&'t str, Option<String>>,
}

impl<'t> Writer<'t> {
    fn gap(&mut self, gap: &'t str) {
        for (index, space) in gap.split('\n').enumerate() {
            if index > 0 {
                self.end_line();
            }
            if self.space.is_empty() {
                self.space = space;
            }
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
            self.stripped.text.push('\n');
        }
        self.owes_blank_line |= !self.line_had_token && !self.stripped.text.is_empty();
        (self.space, self.line_has_token, self.line_had_token) = ("", false, false);
    }

    fn token(&mut self, token: &'t str, class: TokenClass) {
        let Stripped { text, tokens } = &mut self.stripped;
        if std::mem::take(&mut self.owes_blank_line) {
            text.push('\n');
        }
        text.push_str(std::mem::take(&mut self.space));
        let is_name = matches!(class, TokenClass::Symbol | TokenClass::Label | TokenClass::String);
        let demangled = (is_name && token.contains('_'))
            .then(|| self.demangled.entry(token).or_insert_with(|| readable(token)).as_deref());
        let start = text.len();
        text.push_str(demangled.flatten().unwrap_or(token));
        tokens.push(Token { class, span: Span::new(start, text.len()) });
        (self.line_has_token, self.line_had_token) = (true, true);
    }

    fn finish(mut self) -> Stripped {
        self.end_line();
        self.stripped
    }
}

/// A token with the mangled name in it demangled. Compilers build other names around a function's,
/// as in `_Z1fv_param_0`, `_Z1fv.num_vgpr` and a listing's `<_Z1fv>:`.
fn readable(token: &str) -> Option<String> {
    let prefix = ["<", ".L", ""].into_iter().find(|prefix| token.starts_with(prefix))?;
    let rest = &token[prefix.len()..];
    let end =
        rest.rfind("_param_").or_else(|| rest.find(['.', '>']).filter(|_| !rest.contains("..")));
    let (name, suffix) = rest.split_at(end.unwrap_or(rest.len()));
    Some(format!("{prefix}{}{suffix}", demangle(name)?))
}
