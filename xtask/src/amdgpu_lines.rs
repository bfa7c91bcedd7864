//! Makes AMDGPU lines that gpuasm has never seen, and has llvm-mc label them.
//!
//! Valid lines come from disassembling sparse random words, so they owe nothing to gpuasm's table.
//! Near misses are those lines with one change, or lines of another processor.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output};

use anyhow::{Context, Result};
use fastrand::Rng;
use tempfile::NamedTempFile;

/// Operands to put in the place of others.
#[rustfmt::skip]
const OPERANDS: &[&str] = &[
    "v3", "v130", "v256", "v[4:5]", "v[5:6]", "v[8:11]", "v7.l", "v7.h", "a5", "a[2:3]", "s5",
    "s103", "s110", "s[4:5]", "s[5:6]", "s[8:11]", "ttmp13", "vcc", "vcc_lo", "exec", "exec_lo",
    "m0", "null", "off", "src_scc", "src_shared_base", "flat_scratch", "0", "-16", "65", "1.0",
    "0.15915494", "2.5", "1e10", "0x12345", "0x3f800000", "-v1", "|v1|", "sext(v1)", "neg(1.0)",
];
const INSTRUCTIONS_PER_BATCH: usize = 5000;

#[derive(clap::Args)]
pub struct Args {
    /// Where to write `lines/PROCESSOR.s`. Score it with `conformance --only amdgpu-lines`.
    directory: PathBuf,
    #[arg(long, default_value = crate::llvm_mc::PROGRAM)]
    llvm_mc: PathBuf,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Lines for each processor.
    #[arg(long, default_value_t = 9000)]
    count: usize,
    #[arg(
        long,
        value_delimiter = ',',
        default_value = "gfx803,gfx900,gfx908,gfx90a,gfx942,gfx950,gfx1010,gfx1030,gfx1100,gfx1151,gfx1201,gfx1250"
    )]
    processors: Vec<String>,
}

/// Disassembled lines by their mnemonic.
type Pool = Vec<Vec<String>>;

pub fn run(args: &Args) -> Result<()> {
    let mut rng = Rng::with_seed(args.seed);
    let pools = args.processors.iter().map(|processor| args.disassemble(processor, &mut rng));
    let pools = pools.collect::<Result<Vec<_>>>()?;
    let folder = args.directory.join("lines");
    fs::create_dir_all(&folder)?;
    for (processor, own) in args.processors.iter().zip(&pools) {
        let line = |_| match rng.usize(..10) {
            0..4 => pick(own, &mut rng).to_owned(),
            4 => pick(&pools[rng.usize(..pools.len())], &mut rng).to_owned(),
            _ => changed(pick(own, &mut rng), pick(own, &mut rng), &mut rng),
        };
        let lines: Vec<_> = (0..args.count).map(line).collect();
        let mut text = format!("\t.amdgcn_target \"amdgcn-amd-amdhsa--{processor}\"\n");
        args.label(processor, &lines, &mut text)?;
        fs::write(folder.join(format!("{processor}.s")), text)?;
        println!("{processor}: {} mnemonics", own.len());
    }
    Ok(())
}

impl Args {
    fn disassemble(&self, processor: &str, rng: &mut Rng) -> Result<Pool> {
        let mut by_mnemonic: BTreeMap<String, Vec<String>> = BTreeMap::new();
        for _ in 0..(self.count * 10).div_ceil(INSTRUCTIONS_PER_BATCH) {
            let bytes: String = (0..INSTRUCTIONS_PER_BATCH).map(|_| random_words(rng)).collect();
            let output = self.llvm_mc(processor, "--disassemble", &bytes)?;
            // A crash cuts the last line short.
            for line in String::from_utf8_lossy(&output.stdout).lines().rev().skip(1).map(str::trim)
            {
                if !line.contains(['/', ';']) && !line.starts_with('.') {
                    let mnemonic = line.split(' ').next().unwrap_or_default();
                    by_mnemonic.entry(mnemonic.to_owned()).or_default().push(line.to_owned());
                }
            }
        }
        anyhow::ensure!(!by_mnemonic.is_empty(), "llvm-mc disassembles nothing for {processor}");
        Ok(by_mnemonic.into_values().collect())
    }

    /// Appends the lines with their verdicts. A line that crashes llvm-mc is left out.
    fn label(&self, processor: &str, lines: &[String], text: &mut String) -> Result<()> {
        let output = self.llvm_mc(processor, "-filetype=null", &lines.join("\n"))?;
        if !matches!(output.status.code(), Some(0 | 1)) {
            let halves = lines.chunks(lines.len().div_ceil(2)).filter(|_| lines.len() > 1);
            return { halves }.try_for_each(|half| self.label(processor, half, text));
        }
        let messages = String::from_utf8_lossy(&output.stderr);
        let errors = messages.lines().filter(|line| line.contains(": error: "));
        let rejected: BTreeSet<usize> =
            errors.filter_map(|line| line.split(':').nth(1)?.parse().ok()).collect();
        for (number, line) in (1..).zip(lines) {
            writeln!(
                text,
                "\t{line}{}",
                if rejected.contains(&number) { " ; invalid" } else { "" }
            )?;
        }
        Ok(())
    }

    fn llvm_mc(&self, processor: &str, mode: &str, input: &str) -> Result<Output> {
        let file = NamedTempFile::new()?;
        fs::write(&file, format!("{input}\n"))?;
        Command::new(&self.llvm_mc)
            .args(["-triple=amdgcn-amd-amdhsa", &format!("-mcpu={processor}"), mode])
            .arg(file.path())
            .env("LLVM_DISABLE_SYMBOLIZATION", "1")
            .output()
            .with_context(|| format!("running {}", self.llvm_mc.display()))
    }
}

/// Three words with any encoding and opcode, and few other bits set, since many are reserved.
fn random_words(rng: &mut Rng) -> String {
    let sparse = |rng: &mut Rng| (0..rng.usize(2..6)).fold(!0, |bits, _| bits & rng.u32(..));
    let opcode_bits = [0xffff_0000, 0xffff_c000, 0xfe01_fe00, 0xff80_ff00][rng.usize(..4)];
    // These values of the first source mean SDWA, DPP and DPP8.
    let extension = [0, 0, 0, 0, 0, 0xf9, 0xfa, 0xe9][rng.usize(..8)];
    let encoding = [0, 0, 0x3e00_0000, 0xbe80_0000, 0xc000_0000, 0xd000_0000][rng.usize(..6)];
    let mut words = [rng.u32(..) & opcode_bits | encoding | sparse(rng), sparse(rng), sparse(rng)];
    words[rng.usize(..2)] |= extension;
    let bytes = words.into_iter().flat_map(u32::to_le_bytes);
    bytes.map(|byte| format!("{byte:#x} ")).chain(["\n".to_owned()]).collect()
}

/// Every mnemonic is as likely as any other.
fn pick<'p>(pool: &'p Pool, rng: &mut Rng) -> &'p str {
    let lines = &pool[rng.usize(..pool.len())];
    &lines[rng.usize(..lines.len())]
}

/// `line` with one word changed, added, dropped or moved. A new word may come from `donor`.
fn changed(line: &str, donor: &str, rng: &mut Rng) -> String {
    let mut words: Vec<String> = line.split(' ').map(str::to_owned).collect();
    let at = rng.usize(1..words.len().max(2)).min(words.len() - 1);
    let comma = if words[at].ends_with(',') { "," } else { "" };
    let operand = OPERANDS[rng.usize(..OPERANDS.len())];
    match rng.usize(..10) {
        0..4 if at > 0 => words[at] = format!("{operand}{comma}"),
        4 => words.insert(at.max(1), format!("{operand},")),
        5 if at > 0 => _ = words.remove(at),
        6 if at > 1 && !words[at - 1].ends_with(',') => words.swap(at - 1, at),
        7 if at > 0 => {
            let digit = rng.digit(10).to_string();
            words[at] = words[at].replacen(|it: char| it.is_ascii_digit(), &digit, 1);
        }
        8 => words[0] = words[0].replace("_e32", "").replace("_e64", "").replace("_dpp", ""),
        _ => words.extend(donor.split(' ').skip(1).last().map(str::to_owned)),
    }
    words.join(" ")
}
