use std::io::Write;

use anyhow::Result;
use gpuasm::summary::Isa;
use gpuasm::text::{Diagnostic, Source};
use gpuasm::{Module, ptx};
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
    #[serde(skip)]
    errors: Option<(Source, Vec<Diagnostic>)>,
}

#[derive(Serialize)]
struct Cause {
    feature: String,
    line: u32,
    column: u32,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Result<()> {
        let mut json = JsonList::new("modules");
        let work = |module: Module| match &module {
            Module::Ptx(module) => Ok(Answer::of_ptx(module)),
            Module::Amdgpu(_) => anyhow::bail!("`requires` reads only PTX"),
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
        let cause = |need: &ptx::Need| {
            let position = source.position(need.span.start);
            Cause { feature: need.feature.clone(), line: position.line, column: position.column }
        };
        Self {
            path: source.name().unwrap_or_default().to_owned(),
            isa: Isa::Ptx,
            version: oldest.map(|oldest| oldest.version.to_string()),
            target: oldest.map(|oldest| oldest.target.to_string()),
            version_set_by: oldest.and_then(|oldest| oldest.version_need.as_ref()).map(cause),
            target_set_by: oldest.and_then(|oldest| oldest.target_need.as_ref()).map(cause),
            errors: result.err().map(|errors| (source.clone(), errors)),
        }
    }

    fn render(&self, markup: Markup) -> String {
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
