//! What the fuzz targets share. They assert the same invariants as the library's tests.

#[path = "../../crates/gpuasm/tests/it/invariants/mod.rs"]
pub mod invariants;

use gpuasm::Module;
use gpuasm::summary::Isa;
use gpuasm::text::Source;
use libfuzzer_sys::Corpus;

/// Input that macros expand to more statements than this would slow all later runs.
const MAX_STATEMENTS: usize = 2000;

/// Keeps rayon's work on the fuzzer's thread, so that coverage repeats.
pub fn use_one_thread() {
    rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread().build_global().unwrap();
}

/// Reads `data` as text of `isa`, and passes each module to `examine`.
pub fn for_each_module(data: &[u8], isa: Isa, examine: impl Fn(&Module)) -> Corpus {
    let modules = invariants::read(Source::decode(data.to_vec()), isa);
    if matches!(&modules[..], [Module::Amdgpu(it)] if it.statement_count() > MAX_STATEMENTS) {
        return Corpus::Reject;
    }
    modules.iter().for_each(examine);
    Corpus::Keep
}
