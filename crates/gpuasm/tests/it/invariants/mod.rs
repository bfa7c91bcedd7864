//! What holds for any input. The property tests and the fuzz targets both assert it.

mod analyses;
#[cfg(feature = "binary")]
mod compiled;
mod rewriting;
mod syntax;

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

#[cfg(feature = "binary")]
pub use compiled::compiled_file_is_read;
use gpuasm::summary::Isa;
use gpuasm::text::Source;
use gpuasm::{Module, ReadOptions, amdgpu, ptx};
pub use rewriting::{extracts_hold_their_function, formatting_changes_no_token};
pub use syntax::diagnostics_lie_in_the_text;

/// The invariants of all that builds on the parsers and checkers, but for formatting.
pub const ANALYSES: &[fn(&Module)] = &[
    syntax::statements_cover_the_code,
    syntax::tree_can_be_walked,
    syntax::tokens_tile_the_text,
    analyses::summary_lists_the_functions,
    analyses::requirements_are_found,
    analyses::blocks_hold_each_instruction_once,
    analyses::module_equals_itself,
    analyses::editor_answers_lie_in_the_text,
    extracts_hold_their_function,
];

/// The modules in `source`, whose texts add up to all of it. `.include` reads no file.
pub fn read(source: impl Into<Source>, isa: Isa) -> Vec<Module> {
    let source = source.into();
    let modules = match isa {
        Isa::Ptx => ptx::Module::parse_all(source.clone()).into_iter().map(Module::Ptx).collect(),
        _ => vec![Module::Amdgpu(amdgpu::Module::parse(source.clone()))],
    };
    assert_eq!(modules.iter().map(Module::to_string).collect::<String>(), source.text());
    modules
}

/// Checks `module`, and asserts one other invariant, which its text picks. That keeps a run short.
pub fn assert_some(module: &Module) {
    diagnostics_lie_in_the_text(module);
    let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(module.source().text());
    ANALYSES[hash as usize % ANALYSES.len()](module);
}

/// Asserts that nothing of `source` is lost, and [some](assert_some) more.
pub fn assert_whole(source: impl Into<Source>, isa: Isa) {
    for module in read(source, isa) {
        syntax::statements_cover_the_code(&module);
        syntax::tokens_tile_the_text(&module);
        assert_some(&module);
    }
}

fn options_for(isa: Isa) -> ReadOptions {
    let mut options = ReadOptions::default();
    options.isa = Some(isa);
    options
}
