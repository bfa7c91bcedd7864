use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use wait4::Wait4;

use super::programs::Program;

/// How long one program is run again and again.
const BUDGET: Duration = Duration::from_millis(600);
/// Programs that are compared take turns, so that a busy spell of the machine slows none alone.
const TURNS: u32 = 3;
/// A program that takes longer runs only once.
const VERY_SLOW: Duration = Duration::from_secs(5);

pub struct Measurement {
    pub seconds: f64,
    pub peak_bytes: u64,
    /// How it ended, if it did not do its job.
    pub failure: Option<ExitStatus>,
}

/// Pins this thread, and with it every process and thread that it starts.
pub fn keep_to_one_core() -> Result<()> {
    let core = core_affinity::get_core_ids().and_then(|cores| cores.last().copied());
    ensure!(
        core.is_some_and(core_affinity::set_for_current),
        "cannot keep to one core; try --all-cores"
    );
    Ok(())
}

/// The fastest of as many runs as fit the budget.
pub fn fastest_of<T>(run: impl FnMut() -> Result<T>) -> Result<(f64, T)> {
    fastest_within(BUDGET, run)
}

fn fastest_within<T>(budget: Duration, mut run: impl FnMut() -> Result<T>) -> Result<(f64, T)> {
    let mut timed = || {
        let start = Instant::now();
        run().map(|value| (start.elapsed().as_secs_f64(), value))
    };
    let (start, mut best) = (Instant::now(), timed()?);
    while start.elapsed() < budget {
        let next = timed()?;
        if next.0 < best.0 {
            best = next;
        }
    }
    Ok(best)
}

/// The fastest run of each program.
pub fn side_by_side(programs: &[&Program]) -> Result<Vec<Measurement>> {
    let mut all: Vec<_> = programs.iter().map(|program| turn(program)).collect::<Result<_>>()?;
    for _ in 1..TURNS {
        for (program, best) in programs.iter().zip(&mut all) {
            if best.seconds < VERY_SLOW.as_secs_f64()
                && let next = turn(program)?
                && next.seconds < best.seconds
            {
                *best = next;
            }
        }
    }
    Ok(all)
}

pub fn fastest(program: &Program) -> Result<Measurement> {
    Ok(side_by_side(&[program])?.remove(0))
}

fn turn(program: &Program) -> Result<Measurement> {
    let (seconds, usage) = fastest_within(BUDGET / TURNS, || {
        let mut command = Command::new(&program.path);
        command
            .args(&program.args)
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        Ok(command.spawn().with_context(|| format!("cannot run {}", program.name))?.wait4()?)
    })?;
    let did_its_job = usage.status.code().is_some_and(|code| code <= program.worst_status);
    let failure = (!did_its_job).then_some(usage.status);
    Ok(Measurement { seconds, peak_bytes: usage.rusage.maxrss, failure })
}
