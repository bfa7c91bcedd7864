//! Work in parallel, results in order, and a bound on the memory between the two.

use std::collections::VecDeque;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use anyhow::Result;
use rayon::prelude::*;

use crate::output::Output;

/// How much input may be in progress or waiting for its turn, unless one item for each thread is
/// more.
const WINDOW_BYTES: u64 = 48 << 20;
/// A lone item below this size is over too soon to show progress, and so needs no other thread.
const SMALL_BYTES: u64 = 64 << 20;
const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);

/// Calls `work` on each item in parallel, and `emit` on each result in order. Each item comes
/// with its size in bytes.
pub fn in_order<I: Send, T: Send>(
    items: Vec<(I, u64)>,
    out: &mut Output,
    work: impl Fn(I) -> T + Sync,
    mut emit: impl FnMut(T, &mut Output) -> Result<()>,
) -> Result<()> {
    if matches!(items[..], [] | [(_, ..SMALL_BYTES)]) {
        return items.into_iter().try_for_each(|(item, _)| emit(work(item), out));
    }
    let total = items.iter().map(|(_, size)| size).sum();
    let (mut started, mut done) = (0, 0);
    let mut items = items.into_iter();
    let mut pending = VecDeque::new();
    let work = &work;
    rayon::in_place_scope_fifo(|scope| {
        loop {
            while (started - done < WINDOW_BYTES || pending.len() < rayon::current_num_threads())
                && let Some((item, size)) = items.next()
            {
                let (sender, receiver) = mpsc::sync_channel(1);
                scope.spawn_fifo(move |_| _ = sender.send(work(item)));
                pending.push_back((receiver, size));
                started += size;
            }
            let Some((receiver, size)) = pending.front() else { return Ok(()) };
            match receiver.recv_timeout(PROGRESS_INTERVAL) {
                Ok(result) => {
                    done += size;
                    pending.pop_front();
                    emit(result, out)?;
                }
                Err(RecvTimeoutError::Timeout) => {}
                // The work panicked, which the end of the scope passes on.
                Err(RecvTimeoutError::Disconnected) => return Ok(()),
            }
            out.show_progress(done, total);
        }
    })
}

/// Starts no threads for a single item, which would take longer than a small file does.
pub fn in_parallel<T: Send, R: Send>(items: Vec<T>, work: impl Fn(T) -> R + Sync + Send) -> Vec<R> {
    // This thread's heap may be ready for the work, and that of a lone other one is not.
    match items.len() < 2 || rayon::current_num_threads() == 1 {
        true => items.into_iter().map(work).collect(),
        false => items.into_par_iter().map(work).collect(),
    }
}
