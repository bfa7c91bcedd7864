use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use wait4::Wait4;

use super::programs::Program;

/// How long one program is run again and again.
const BUDGET: Duration = Duration::from_millis(600);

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

/// The fastest of as many runs as fit the budget. Even a slow one runs twice, unless it is very slow.
pub fn fastest_of<T>(mut run: impl FnMut() -> Result<T>) -> Result<(f64, T)> {
    let mut timed = || {
        let start = Instant::now();
        run().map(|value| (start.elapsed().as_secs_f64(), value))
    };
    let (start, mut best) = (Instant::now(), timed()?);
    let mut wants_more = start.elapsed() < BUDGET * 8;
    while wants_more {
        let next = timed()?;
        if next.0 < best.0 {
            best = next;
        }
        wants_more = start.elapsed() < BUDGET;
    }
    Ok(best)
}

pub fn fastest(program: &Program) -> Result<Measurement> {
    let (seconds, usage) = fastest_of(|| {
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
