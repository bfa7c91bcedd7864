//! Readies the heap for a large text, where glibc allows that.
//!
//! Fresh memory costs a page fault for each 4 KiB, which is up to two fifths of the time of a
//! command. glibc asks for huge pages only if the environment tells it to, and other allocators
//! start more slowly and take more memory.

/// A smaller text would leave most of a huge page unused, unless all of it is analysed.
const LARGE_BYTES: usize = 256 << 10;
const LARGE_IF_ANALYSED: usize = 8 << 10;

/// Has what this thread allocates next backed by huge pages, if a text is worth it.
pub fn expect_text(bytes: usize, is_analysed: bool) {
    if bytes >= if is_analysed { LARGE_IF_ANALYSED } else { LARGE_BYTES } {
        reserve(bytes);
    }
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
fn reserve(_: usize) {}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[allow(unsafe_code)]
fn reserve(bytes: usize) {
    use std::cell::Cell;
    use std::ffi::c_int;

    /// Enough for the tree and the analyses of nearly any text. What isn't used takes no memory.
    const HEAP_PER_TEXT_BYTE: usize = 24;
    /// Just under the largest block that glibc can be told to take from a heap.
    const BLOCK_BYTES: usize = 31 << 20;
    /// The heaps of other threads than the first come in this size. With less padding, glibc unmaps
    /// those that are empty.
    const THREAD_HEAP_BYTES: c_int = 64 << 20;
    const MAX_BLOCKS: usize = 64;
    const HUGE_PAGE: usize = 2 << 20;

    thread_local!(static IS_READY: Cell<bool> = const { Cell::new(false) });
    // Addresses that the heap holds in reserve would count against these, and starve threads.
    let is_limited = |resource| {
        let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
        // SAFETY: it only fills in `limit`.
        unsafe { libc::getrlimit(resource, &mut limit) };
        limit.rlim_cur != libc::RLIM_INFINITY
    };
    if IS_READY.replace(true) || is_limited(libc::RLIMIT_AS) || is_limited(libc::RLIMIT_DATA) {
        return;
    }
    // SAFETY: these only change when glibc maps and unmaps memory.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, (BLOCK_BYTES + (1 << 20)) as c_int);
        libc::mallopt(libc::M_TRIM_THRESHOLD, c_int::MAX);
        libc::mallopt(libc::M_TOP_PAD, THREAD_HEAP_BYTES);
    }
    let count = bytes.saturating_mul(HEAP_PER_TEXT_BYTE).div_ceil(BLOCK_BYTES).min(MAX_BLOCKS);
    // The advice stays with the addresses when the blocks are freed.
    let mut blocks = vec![Vec::<u8>::new(); count];
    for block in &mut blocks {
        if block.try_reserve_exact(BLOCK_BYTES).is_ok() {
            let start = block.as_mut_ptr().map_addr(|address| address & !(HUGE_PAGE - 1));
            // SAFETY: this advice changes no content, and skips addresses that aren't mapped.
            unsafe { libc::madvise(start.cast(), BLOCK_BYTES + HUGE_PAGE, libc::MADV_HUGEPAGE) };
        }
    }
    // The heap has small pages up to the next boundary, so that stretch is left unused.
    let gap = blocks[0].as_ptr().align_offset(HUGE_PAGE);
    drop(blocks);
    std::mem::forget(std::hint::black_box(Vec::<u8>::with_capacity(gap)));
}
