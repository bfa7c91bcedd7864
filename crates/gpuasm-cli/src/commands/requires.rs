use std::io::Write;

use anyhow::Result;
use gpuasm::amdgpu::isa::ProcessorSet;
use gpuasm::summary::Isa;
use gpuasm::text::{Diagnostic, Position, Source, Span};
use gpuasm::{Module, amdgpu, ptx};
use serde::Serialize;

use super::Format;
use crate::input::Inputs;
use crate::output::Output;
use crate::render::{JsonList, Markup};

/// Find the oldest target and version that a module is valid for
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gpuasm requires kernel.ptx                The oldest header, and the lines that set it
  gpuasm requires kernel.s                  The AMD processors that accept it
  gpuasm requires build/ --format json")]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,
    /// How to print the result
    #[arg(long, default_value = "human")]
    format: Format,
}

/// The version and target are `None` for a module with errors.
#[derive(Serialize)]
struct Answer {
    path: String,
    isa: Isa,
    version: Option<String>,
    target: Option<String>,
    version_set_by: Option<Cause>,
    target_set_by: Option<Cause>,
    /// For AMDGPU, every processor that accepts the module.
    processors: Option<ProcessorSet>,
    ruled_out: Vec<RuledOut>,
    #[serde(skip)]
    errors: Option<(Source, Vec<Diagnostic>)>,
}

#[derive(Serialize)]
struct Cause {
    feature: String,
    line: u32,
    column: u32,
}

#[derive(Serialize)]
struct RuledOut {
    processors: ProcessorSet,
    #[serde(flatten)]
    cause: Cause,
}

impl Cause {
    fn new(feature: &str, span: Span, source: &Source) -> Self {
        let Position { line, column } = source.position(span.start);
        Self { feature: feature.to_owned(), line, column }
    }
}

impl Args {
    pub fn run(self, out: &mut Output) -> Result<()> {
        let mut json = JsonList::new("modules");
        let work = |module: Module| match &module {
            Module::Ptx(module) => Ok(Answer::of_ptx(module)),
            Module::Amdgpu(module) => Ok(Answer::of_amdgpu(module)),
        };
        self.inputs.for_each(out, work, |answer, out| {
            if let Some((source, errors)) = &answer.errors {
                out.report_errors(source, errors);
            }
            match self.format {
                Format::Json => json.push(out, &answer),
                Format::Human => {
                    Ok(out.write_all(answer.render(Markup::Terminal(out.palette)).as_bytes())?)
                }
            }
        })?;
        if self.format == Format::Json {
            json.finish(out)?;
        }
        Ok(())
    }
}

impl Answer {
    fn of_ptx(module: &ptx::Module) -> Self {
        let (source, result) = (module.source(), module.requires());
        let oldest = result.as_ref().ok();
        let cause = |need: &ptx::Need| Cause::new(&need.feature, need.span, source);
        Self {
            path: source.name().unwrap_or_default().to_owned(),
            isa: Isa::Ptx,
            version: oldest.map(|oldest| oldest.version.to_string()),
            target: oldest.map(|oldest| oldest.target.to_string()),
            version_set_by: oldest.and_then(|oldest| oldest.version_need.as_ref()).map(cause),
            target_set_by: oldest.and_then(|oldest| oldest.target_need.as_ref()).map(cause),
            processors: None,
            ruled_out: Vec::new(),
            errors: result.err().map(|errors| (source.clone(), errors)),
        }
    }

    fn of_amdgpu(module: &amdgpu::Module) -> Self {
        let (source, requirements) = (module.source(), module.requires());
        // With no processor left, the checker can say whether an instruction is wrong on all.
        let mut errors = match requirements.oldest() {
            Some(_) => module.diagnostics().to_vec(),
            None => module.check(),
        };
        errors.retain(Diagnostic::is_error);
        let known = errors.is_empty().then_some(&requirements);
        let ruled_out = |obstacle: &amdgpu::Obstacle| RuledOut {
            processors: obstacle.processors,
            cause: Cause::new(&obstacle.instruction, obstacle.span, source),
        };
        Self {
            path: source.name().unwrap_or_default().to_owned(),
            isa: Isa::Amdgpu,
            version: None,
            target: known.and_then(|known| known.oldest()).map(|oldest| oldest.to_string()),
            version_set_by: None,
            target_set_by: None,
            processors: known.map(|known| known.processors),
            ruled_out: known.iter().flat_map(|known| &known.obstacles).map(ruled_out).collect(),
            errors: (!errors.is_empty()).then(|| (source.clone(), errors)),
        }
    }

    fn render_processors(&self, processors: ProcessorSet, markup: Markup) -> String {
        // Generic families are not listed, so a set of them alone has nothing to show.
        let shown =
            self.ruled_out.iter().filter(|it| it.processors.iter().any(|one| !one.is_generic()));
        let reasons: Vec<_> = shown
            .map(|RuledOut { processors, cause }| {
                let words: Vec<_> = cause.feature.split_whitespace().collect();
                (format!("not {processors}"), format!("line {}: {}", cause.line, words.join(" ")))
            })
            .collect();
        let facts: Vec<_> = reasons.iter().map(|(who, why)| (who.as_str(), why.clone())).collect();
        markup.heading(1, &self.path, &format!(": {processors}")) + &markup.facts(&facts)
    }

    fn render(&self, markup: Markup) -> String {
        if let Some(processors) = self.processors {
            return self.render_processors(processors, markup);
        }
        let (Some(version), Some(target)) = (&self.version, &self.target) else {
            return markup.heading(1, &self.path, ": unknown, because of its errors");
        };
        let reason = |cause: &Option<Cause>, otherwise: &str| match cause {
            Some(Cause { feature, line, .. }) => format!("line {line}: {feature}"),
            None => otherwise.to_owned(),
        };
        let facts = [
            (&*format!(".target {target}"), reason(&self.target_set_by, "the oldest there is")),
            (
                &*format!(".version {version}"),
                reason(&self.version_set_by, &format!("the first with {target}")),
            ),
        ];
        markup.heading(1, &self.path, &format!(": {target} and PTX {version}"))
            + &markup.facts(&facts)
    }
}
