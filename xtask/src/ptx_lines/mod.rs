//! Compares `check` with ptxas on fresh instructions: valid ones from the spec, and near misses.

mod draft;
mod mutate;
mod operand;

use std::slice;

use anyhow::{Result, ensure};
use fastrand::Rng;
use gpuasm::ptx::isa::{Opcode, opcodes};
use gpuasm::ptx::{Target, Version};
use gpuasm::text::Source;
use rayon::prelude::*;

use crate::conformance::lines::{self, Case};
use crate::conformance::{self, ptx_lines};
use crate::ptxas::Frame;
use draft::Draft;

/// How many instructions go into one module. In larger ones, ptxas hides more errors.
const BATCH: usize = 200;

#[derive(clap::Args)]
pub struct Args {
    /// The same seed gives the same instructions.
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// How many modules to generate, each with a header of its own.
    #[arg(long, default_value_t = 100)]
    modules: usize,
    /// Generates only the instructions whose names start with one of these.
    #[arg(long, value_delimiter = ',', default_value = "")]
    only: Vec<String>,
    /// Gives every module this target.
    #[arg(long)]
    target: Option<Target>,
    /// How many disagreements of each kind to list.
    #[arg(long, default_value_t = 20)]
    show: usize,
}

/// A module's `.version` and `.target`.
#[derive(Clone, Copy)]
struct Header {
    version: Version,
    target: Target,
}

impl Header {
    fn random(rng: &mut Rng, target: Option<Target>) -> Self {
        let target = target.unwrap_or_else(|| *pick(rng, Target::ALL));
        let oldest = target.oldest_version().max(Some(operand::OLDEST_VERSION));
        let versions = &Version::ALL[Version::ALL.partition_point(|&other| Some(other) < oldest)..];
        // The newest version reaches most forms, and the others test the gates.
        let version = if rng.bool() { versions[versions.len() - 1] } else { *pick(rng, versions) };
        Self { version, target }
    }
}

pub fn run(args: &Args) -> Result<()> {
    let is_wanted =
        |opcode: &&Opcode| args.only.iter().any(|start| opcode.name().starts_with(start));
    let opcodes: Vec<_> = opcodes().iter().filter(is_wanted).collect();
    ensure!(!opcodes.is_empty(), "no instruction has such a name");
    let mut rng = Rng::with_seed(args.seed);
    let streams: Vec<_> = (0..args.modules).map(|_| rng.fork()).collect();
    let modules = streams.into_par_iter().map(|mut rng| {
        let header = Header::random(&mut rng, args.target);
        compare(header, &instructions(&mut rng, &opcodes, header))
    });
    let cases: Vec<_> = modules.collect::<Result<Vec<_>>>()?.into_iter().flatten().collect();
    conformance::conclude(conformance::print(
        &ptx_lines::scores("fresh ptx lines", &cases),
        args.show,
    ))
}

fn instructions(rng: &mut Rng, opcodes: &[&'static Opcode], header: Header) -> Vec<String> {
    let draw = |_| {
        let opcode = *pick(rng, opcodes);
        let mut draft = Draft::random(rng, opcode, header)?;
        if rng.bool() {
            mutate::mutate(rng, &mut draft);
        }
        Some(draft.to_string())
    };
    (0..4 * BATCH).filter_map(draw).take(BATCH).collect()
}

fn compare(header: Header, instructions: &[String]) -> Result<Vec<Case>> {
    let frame = Frame { target: header.target, opening: operand::opening(header) };
    let mut cases = judge(header, &frame, instructions)?;
    // A line's neighbours can sway either verdict, so only what also differs alone counts.
    for (case, instruction) in cases.iter_mut().zip(instructions) {
        if !case.agrees() {
            *case = judge(header, &frame, slice::from_ref(instruction))?.remove(0);
        }
    }
    Ok(cases)
}

fn judge(header: Header, frame: &Frame, instructions: &[String]) -> Result<Vec<Case>> {
    let labels = instructions.iter().zip(frame.label(instructions)?);
    let labelled: Vec<_> = labels
        .map(|(instruction, error)| match error {
            Some(error) => format!("{instruction} // {error}: {}", lines::INVALID),
            None => instruction.clone(),
        })
        .collect();
    let source = Source::from(frame.around(labelled.iter().map(String::as_str)))
        .named(&format!("{} {}", header.version, header.target));
    let cases = lines::cases_in(&source, &ptx_lines::check(&source));
    ensure!(cases.len() == instructions.len(), "the frame holds an instruction");
    Ok(cases)
}

fn pick<'i, T>(rng: &mut Rng, items: &'i [T]) -> &'i T {
    &items[rng.usize(..items.len())]
}

fn one_in(rng: &mut Rng, count: u32) -> bool {
    rng.u32(..count) == 0
}
