//! Long calls, which run without the GIL.

use std::process;
use std::sync::{Mutex, OnceLock, PoisonError};

use pyo3::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

/// Runs `work` while other Python threads go on.
pub fn detached<T: Send>(py: Python<'_>, work: impl FnOnce() -> T + Send) -> T {
    match pool_after_fork() {
        None => py.detach(work),
        Some(pool) => py.detach(|| pool.install(work)),
    }
}

/// A forked child, as `multiprocessing` makes, inherits the library's thread pool but not its
/// threads, and would wait for them for ever. It gets a pool of its own.
fn pool_after_fork() -> Option<&'static ThreadPool> {
    static FIRST_USER: OnceLock<u32> = OnceLock::new();
    // It is locked only under the GIL, and so never at a fork.
    static POOL: Mutex<Option<(u32, &ThreadPool)>> = Mutex::new(None);
    let id = process::id();
    if *FIRST_USER.get_or_init(|| id) == id {
        return None;
    }
    let mut pool = POOL.lock().unwrap_or_else(PoisonError::into_inner);
    if pool.is_none_or(|(owner, _)| owner != id) {
        let threads = ThreadPoolBuilder::new().build().expect("the process can start threads");
        *pool = Some((id, Box::leak(Box::new(threads))));
    }
    pool.map(|(_, threads)| threads)
}
