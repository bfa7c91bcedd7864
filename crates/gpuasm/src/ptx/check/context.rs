//! What every check can ask and report.

use hashbrown::HashSet;

use super::Damage;
use crate::ptx::isa::{Gate, SpecialRegister};
use crate::ptx::{Module, Name, Names, Statement, Symbol, Target, TargetOption, Version};
use crate::text::{Code, Diagnostic, Span, codes, quoted};

/// What a module is checked against.
#[derive(Clone, Copy)]
pub(super) struct Header {
    pub(super) version: Version,
    /// Without one, no gate is checked.
    pub(super) target: Option<Target>,
    pub(super) has_independent_textures: bool,
    pub(super) maps_f64_to_f32: bool,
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
    Special(&'static SpecialRegister),
}

/// The state of the check of one function, or of what lies outside all functions.
pub(super) struct Context<'m> {
    pub(super) module: &'m Module,
    pub(super) header: Header,
    /// The statement under check.
    pub(super) at: Statement<'m>,
    /// `None` outside a function.
    pub(super) names: Option<Names<'m>>,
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
            has_independent_textures: has(TargetOption::TexmodeIndependent),
            maps_f64_to_f32: has(TargetOption::MapF64ToF32),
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
            names: None,
            damage,
            collected: collects_gates.then(HashSet::new),
            last_faulty: None,
            findings: Findings::default(),
        }
    }

    /// Whether gates are noted for `requires`, so that none may be skipped as known to hold.
    #[inline]
    pub(super) fn collects_gates(&self) -> bool {
        self.collected.is_some()
    }

    /// Reports a diagnostic. A statement gets only its first error: the others tend to follow from it.
    #[cold]
    pub(super) fn report(&mut self, diagnostic: Diagnostic) {
        if !diagnostic.is_error() || self.last_faulty.replace(self.at) != Some(self.at) {
            self.findings.diagnostics.push(diagnostic);
        }
    }

    #[cold]
    pub(super) fn error(&mut self, code: &'static Code, span: Span, message: impl Into<String>) {
        self.report(Diagnostic::new(code, span, message));
    }

    /// Demands that the header allows `subject`, which stands at `span`.
    #[inline]
    pub(super) fn require(&mut self, gate: &Gate, span: Span, subject: impl FnOnce() -> String) {
        let Header { version, target, .. } = self.header;
        if let Some(collected) = &mut self.collected {
            if collected.insert(*gate) {
                self.findings.gates.push(GateUse { gate: *gate, span, subject: subject() });
            }
        } else if let Some(target) = target.filter(|&target| !gate.allows(version, target)) {
            self.report(gate.diagnose(&subject(), span, version, target));
        }
    }

    /// Demands PTX `major.minor` and `sm_{target}`, or later ones. 0 is any target.
    pub(super) fn require_since(
        &mut self,
        (major, minor, target): (u8, u8, u16),
        span: Span,
        subject: &str,
    ) {
        self.require(&Gate::since(Version::new(major, minor), target), span, || subject.to_owned());
    }

    /// Demands a version before `major.minor`.
    pub(super) fn require_before(&mut self, (major, minor): (u8, u8), span: Span, subject: &str) {
        self.require(&Gate::removed(Version::new(major, minor), 0), span, || subject.to_owned());
    }

    /// What `name` stands for. If nothing, that has been reported.
    #[inline]
    pub(super) fn resolve(&mut self, name: Name<'m>) -> Option<Resolved<'m>> {
        let symbol = match &self.names {
            Some(names) => names.resolve(name.as_str(), self.at),
            None => self.module.resolve(name.as_str(), self.at),
        };
        symbol.map(Resolved::Symbol).or_else(|| self.resolve_undeclared(name))
    }

    #[inline(never)]
    fn resolve_undeclared(&mut self, name: Name<'m>) -> Option<Resolved<'m>> {
        if let Some(register) = SpecialRegister::named(name.as_str()) {
            return Some(Resolved::Special(register));
        }
        self.report_undeclared(name.as_str(), name.span());
        None
    }

    pub(super) fn report_undeclared(&mut self, name: &str, span: Span) {
        if self.damage.may_declare(name, self.at) {
            self.last_faulty = Some(self.at);
        } else {
            self.error(codes::UNDECLARED, span, format!("{} is not declared", quoted(name)));
        }
    }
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
            Self::Special(_) => error("a special register"),
        }
    }
}
