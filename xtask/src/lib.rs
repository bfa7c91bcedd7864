//! Runs the manual's Rust examples as doctests. No published crate could, as the manual lies
//! outside them all.
#![cfg(doctest)]

macro_rules! pages {
    ($($name:ident $path:literal)*) => {$(
        #[doc = include_str!(concat!("../../", $path))]
        mod $name {}
    )*};
}

pages! {
    readme "README.md"
    amdgpu "docs/amdgpu.md"
    compiled_files "docs/compiled-files.md"
    diagnostics "docs/diagnostics.md"
    diff_and_find "docs/diff-and-find.md"
    library "docs/library.md"
    ptx_instructions "docs/ptx-instructions.md"
    rewriting "docs/rewriting.md"
}
