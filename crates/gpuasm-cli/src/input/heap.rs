//! Readies the heap for a large text.
//!
//! Fresh memory costs a page fault for each 4 KiB, which is up to two fifths of the time of a
//! command. glibc asks for huge pages only if the environment tells it to, and other allocators
//! start more slowly and take more memory.

use std::cell::Cell;
use std::ffi::c_int;

/// A smaller text would leave most of a huge page unused.
const LARGE_BYTES: usize = 256 << 10;
/// Enough for the tree and the analyses of nearly any text. What isn't used takes no memory.
const HEAP_PER_TEXT_BYTE: usize = 24;
/// Just under the largest block that glibc can be told to take from a heap.
const BLOCK_BYTES: usize = 31 << 20;
const MAX_BLOCKS: usize = 64;
const HUGE_PAGE: usize = 2 << 20;

/// Has what this thread allocates next backed by huge pages, and kept when it is freed.
#[allow(unsafe_code)]
pub fn expect_text(bytes: usize) {
    thread_local!(static IS_READY: Cell<bool> = const { Cell::new(false) });
    if bytes < LARGE_BYTES || IS_READY.replace(true) {
        return;
    }
    // SAFETY: these only change when glibc maps and unmaps memory.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, (BLOCK_BYTES + (1 << 20)) as c_int);
        libc::mallopt(libc::M_TRIM_THRESHOLD, c_int::MAX);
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
}
