//! Finds what ptxas's front end finds.

mod call;
mod context;
mod debug;
mod directive;
mod function;
mod header;
mod initializer;
mod instruction;
mod redeclaration;
mod requires;
mod undeclared;
mod variable;

use context::{Context, Findings, GateUse, Header, Resolved};
use rayon::prelude::*;
pub use requires::{Need, Requirements};
use undeclared::{Damage, undeclared};

use super::ast::storage::Tag;
use super::{Function, Module, Statement, StatementKind, Target, Version};
use crate::text::Diagnostic;

/// The fewest statements for which threads are worth starting.
const PARALLEL_STATEMENTS: usize = 20_000;

/// What to check a module against.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct CheckOptions {
    /// A target in place of the module's own.
    pub target: Option<Target>,
    /// A version in place of the module's own.
    pub version: Option<Version>,
}

impl Module {
    /// Its syntax errors and all else that is wrong with it, in source order.
    ///
    /// ```
    /// let module = gpuasm::ptx::Module::parse(".version 8.0 .target sm_80 .entry k() { bra done; }");
    /// assert_eq!(module.check()[0].to_string(), "error[undeclared]: `done` is not declared");
    /// ```
    pub fn check(&self) -> Vec<Diagnostic> {
        self.check_with(&CheckOptions::default())
    }

    /// As [`check`](Self::check), but perhaps for another header.
    pub fn check_with(&self, options: &CheckOptions) -> Vec<Diagnostic> {
        findings(self, Header::of(self, options.version, options.target), false).diagnostics
    }
}

fn findings(module: &Module, header: Header, collects_gates: bool) -> Findings {
    let mut findings = Findings { diagnostics: module.diagnostics().to_vec(), gates: Vec::new() };
    let Some(first) = module.statements().next() else {
        findings
            .diagnostics
            .extend(header::missing(module).filter(|_| module.diagnostics().is_empty()));
        return findings;
    };
    let damage = Damage::of(module);
    let context = || Context::new(first, header, &damage, collects_gates);
    let functions: Vec<_> = module.functions().collect();
    let in_functions = |mut cx, &function| {
        check_function(&mut cx, function);
        cx
    };
    let mut contexts = vec![context()];
    check_outside_functions(&mut contexts[0]);
    if module.descendants().len() < PARALLEL_STATEMENTS || functions.len() < 2 {
        contexts.push(functions.iter().fold(context(), in_functions));
    } else {
        contexts.par_extend(functions.par_iter().fold(context, in_functions));
    }
    for Context { findings: part, .. } in contexts {
        if findings.diagnostics.is_empty() {
            findings.diagnostics = part.diagnostics;
        } else {
            findings.diagnostics.extend(part.diagnostics);
        }
        findings.gates.extend(part.gates);
    }
    if !findings.diagnostics.is_sorted_by_key(|it| it.span().start) {
        findings.diagnostics.sort_by_cached_key(|it| it.span().start);
    }
    undeclared::add_hints(module, &mut findings.diagnostics);

    findings
}

fn check_outside_functions(cx: &mut Context) {
    header::check(cx);
    redeclaration::check(cx, cx.module.redeclarations());
    debug::check_module(cx);
    for statement in cx.module.statements() {
        match statement.kind() {
            StatementKind::Function(function) if function.body().is_some() => {}
            // These have had their syntax error.
            StatementKind::Block(_) | StatementKind::Instruction(_) => {}
            _ => [statement]
                .into_iter()
                .chain(statement.descendants())
                .for_each(|each| check_other_statement(cx, each)),
        }
    }
}

fn check_function<'m>(cx: &mut Context<'m>, function: Function<'m>) {
    let (target, earlier) = (cx.header.target, cx.findings.diagnostics.len());
    cx.enter(function);
    redeclaration::check(cx, cx.names().redeclarations());
    cx.at = function.statement();
    function::check(cx, function);
    for statement in function.statement().descendants() {
        check_statement(cx, statement);
    }
    // A statement with an error may have been a write or a branch.
    let is_intact = || function.statement().descendants().all(|it| it.record().tag != Tag::Error);
    if !cx.collects_gates()
        && !cx.findings.diagnostics[earlier..].iter().any(Diagnostic::is_error)
        && (cx.module.diagnostics().is_empty() || is_intact())
    {
        cx.findings.diagnostics.extend(cx.watch.finish(function, &cx.names));
    }
    // A `.target` in the body has changed it.
    cx.retarget(target);
}

#[inline(always)]
fn check_statement<'m>(cx: &mut Context<'m>, statement: Statement<'m>) {
    if let Some(instruction) = statement.as_instruction() {
        cx.at = statement;
        instruction::check(cx, instruction);
        if instruction.is_call() {
            call::check(cx, instruction);
            cx.watch.note_call(instruction, &cx.names);
        }
        cx.watch.pass(instruction);
    } else if !matches!(statement.record().tag, Tag::Label | Tag::Block { .. })
        && statement.directive_word() != Some(".loc")
    {
        check_other_statement(cx, statement);
    }
}

#[inline(never)]
fn check_other_statement<'m>(cx: &mut Context<'m>, statement: Statement<'m>) {
    cx.at = statement;
    match statement.kind() {
        StatementKind::Variable(variable) => variable::check(cx, variable),
        StatementKind::Function(function) => function::check(cx, function),
        StatementKind::CallPrototype(prototype) => function::check_prototype(cx, prototype),
        StatementKind::CallTargets(list) => directive::check_call_targets(cx, list),
        StatementKind::BranchTargets(list) => directive::check_branch_targets(cx, list),
        StatementKind::Directive(directive) => directive::check(cx, directive),
        _ => {}
    }
}
