//! What every check can ask and report.

use hashbrown::HashSet;

use super::instruction::Precedents;
use super::{Damage, undeclared};
use crate::ptx::flow::Watch;
use crate::ptx::isa::{DirectiveInfo, Gate, SpecialRegister};
use crate::ptx::{Function, Module, Name, Names, Statement, Symbol, Target, TargetOption, Version};
use crate::text::{Code, Diagnostic, Label, Span, codes, quoted};

/// What a module is checked against.
#[derive(Clone, Copy)]
pub(super) struct Header {
    pub(super) version: Version,
    /// Without one, no gate is checked.
    pub(super) target: Option<Target>,
    /// The module's own, which the caller may have replaced.
    pub(super) written_target: Option<Target>,
    pub(super) has_independent_textures: bool,
}

/// The first use of something that not every header allows.
#[derive(Clone)]
pub(super) struct GateUse {
    pub(super) gate: Gate,
    pub(super) span: Span,
    pub(super) subject: String,
}

#[derive(Default)]
pub(super) struct Findings {
    pub(super) diagnostics: Vec<Diagnostic>,
    pub(super) gates: Vec<GateUse>,
}

/// What a name in an operand stands for.
#[derive(Clone, Copy)]
pub(super) enum Resolved<'m> {
    Symbol(Symbol<'m>),
    Special,
}

/// The state of the check of one function, or of what lies outside all functions.
pub(super) struct Context<'m> {
    pub(super) module: &'m Module,
    pub(super) header: Header,
    /// The statement under check.
    pub(super) at: Statement<'m>,
    pub(super) function: Option<Function<'m>>,
    pub(super) names: Names<'m>,
    pub(super) watch: Watch<'m>,
    pub(super) precedents: Precedents,
    damage: &'m Damage<'m>,
    /// The gates met so far, when they are collected and not enforced.
    collected: Option<HashSet<Gate>>,
    last_faulty: Option<Statement<'m>>,
    pub(super) findings: Findings,
}

impl Header {
    pub(super) fn of(module: &Module, version: Option<Version>, target: Option<Target>) -> Self {
        let has = |option| module.target_options().any(|found| found == option);
        let newest = Version::ALL[Version::ALL.len() - 1];
        Self {
            version: version.or(module.version()).unwrap_or(newest),
            target: target.or(module.target()).filter(|target| target.oldest_version().is_some()),
            written_target: module.target(),
            has_independent_textures: has(TargetOption::TexmodeIndependent),
        }
    }
}

impl<'m> Context<'m> {
    pub(super) fn new(
        at: Statement<'m>,
        header: Header,
        damage: &'m Damage<'m>,
        collects_gates: bool,
    ) -> Self {
        Self {
            module: at.module(),
            header,
            at,
            function: None,
            names: Names::outside_functions(at.module()),
            watch: Watch::default(),
            precedents: Precedents::default(),
            damage,
            collected: collects_gates.then(HashSet::new),
            last_faulty: None,
            findings: Findings::default(),
        }
    }

    pub(super) fn enter(&mut self, function: Function<'m>) {
        self.function = Some(function);
        self.names.enter(function);
        self.watch.enter(function);
    }

    #[inline]
    pub(super) fn names(&self) -> &Names<'m> {
        &self.names
    }

    /// Checks what follows for another target.
    pub(super) fn retarget(&mut self, target: Option<Target>) {
        if std::mem::replace(&mut self.header.target, target) != target {
            self.precedents.close();
        }
    }

    /// The target. Without a valid one no gate fails, so any will do.
    pub(super) fn target(&self) -> Target {
        self.header.target.unwrap_or(Target::ALL[0])
    }

    /// Whether gates are noted for `requires`, so that none may be skipped as known to hold.
    #[inline]
    pub(super) fn collects_gates(&self) -> bool {
        self.collected.is_some()
    }

    /// Reports a diagnostic. A statement gets only its first error: the others tend to follow from it.
    #[cold]
    pub(super) fn report(&mut self, diagnostic: Diagnostic) {
        if diagnostic.is_error() && self.last_faulty.replace(self.at) == Some(self.at) {
            return;
        }
        let name = || &self.module.code()[diagnostic.span()];
        if diagnostic.code != codes::UNDECLARED || !self.damage.may_declare(name(), self.at) {
            self.findings.diagnostics.push(anchored_at_first_line(diagnostic, self.at));
        }
    }

    #[cold]
    pub(super) fn error(&mut self, code: &'static Code, span: Span, message: impl Into<String>) {
        self.report(Diagnostic::new(code, span, message));
    }

    /// Whether the header allows the part of an instruction at `span`. If not, the caller reports it.
    #[inline]
    pub(super) fn meets(&mut self, gate: &Gate, span: Span) -> bool {
        let at = self.at;
        self.admits(gate, span, || match at.as_instruction() {
            Some(instruction) if span == instruction.span() => quoted(instruction.mnemonic()),
            _ => quoted(&at.module().code()[span]),
        })
    }

    #[inline]
    fn admits(&mut self, gate: &Gate, span: Span, subject: impl FnOnce() -> String) -> bool {
        let Some(collected) = &mut self.collected else {
            return self
                .header
                .target
                .is_none_or(|target| gate.allows(self.header.version, target));
        };
        if collected.insert(*gate) {
            self.findings.gates.push(GateUse { gate: *gate, span, subject: subject() });
        }
        true
    }

    #[cold]
    pub(super) fn report_unmet(&mut self, gate: &Gate, span: Span, subject: &str) {
        self.report(gate.diagnose(subject, span, self.header.version, self.target()));
    }

    /// Demands that the header allows `subject`, which stands at `span`.
    pub(super) fn require(&mut self, gate: &Gate, span: Span, subject: &str) {
        if !self.admits(gate, span, || subject.to_owned()) {
            self.report_unmet(gate, span, subject);
        }
    }

    /// Demands PTX `major.minor` and `sm_{target}`, or later ones. 0 is any target.
    pub(super) fn require_since(
        &mut self,
        (major, minor, target): (u8, u8, u16),
        span: Span,
        subject: &str,
    ) {
        self.require(&Gate::Since(Version::new(major, minor), target), span, subject);
    }

    /// Demands what the spec says that the directive `name` needs.
    pub(super) fn require_directive(&mut self, name: &str, span: Span) {
        let directive = DirectiveInfo::named(name).expect("the spec states every directive");
        directive.gates().for_each(|gate| self.require(gate, span, &quoted(name)));
    }

    /// Demands a version before `major.minor`.
    pub(super) fn require_before(&mut self, (major, minor): (u8, u8), span: Span, subject: &str) {
        self.require(&Gate::Removed(Version::new(major, minor), 0), span, subject);
    }

    /// What `name` stands for. If nothing, that has been reported.
    #[inline]
    pub(super) fn resolve(&mut self, name: Name<'m>) -> Option<Resolved<'m>> {
        let symbol = self.names.resolve(name, self.at).map(Resolved::Symbol);
        let resolved =
            symbol.or_else(|| SpecialRegister::named(name.as_str()).map(|_| Resolved::Special));
        if resolved.is_none() {
            self.report(undeclared(name.as_str(), name.span()));
        }
        resolved
    }
}

/// ptxas gives an instruction of several lines, such as a call, the number of its first. So an
/// error further down points there too, and keeps its own place as a second label.
fn anchored_at_first_line(mut error: Diagnostic, at: Statement) -> Diagnostic {
    if let Some(instruction) = at.as_instruction().filter(|_| error.is_error())
        && let Some(before) =
            at.module().code().get(at.span().start as usize..error.span().start as usize)
        && before.contains('\n')
    {
        let first_line = Label::new(instruction.mnemonic_span(), "");
        error.related.insert(0, std::mem::replace(&mut error.primary, first_line));
    }
    error
}

impl Resolved<'_> {
    /// The error that `name`, which stands for this, is not what its place takes.
    #[cold]
    pub(super) fn mismatch(self, code: &'static Code, name: Name, expected: &str) -> Diagnostic {
        let error = |found: &str| {
            let message = format!("expected {expected}, but {} is {found}", quoted(name.as_str()));
            Diagnostic::new(code, name.span(), message).with_label(format!("expected {expected}"))
        };
        match self {
            Self::Symbol(symbol) => error(&symbol.describe())
                .with_related(symbol.declared_name().span(), "declared here"),
            Self::Special => error("a special register"),
        }
    }
}
