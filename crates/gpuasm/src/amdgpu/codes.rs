//! The diagnostic codes of reading AMDGPU text.

crate::text::codes! {
    error UNKNOWN_DIRECTIVE "unknown-directive"
        "No directive, macro or field of a kernel descriptor has this name."
    error NOT_CONSTANT "not-constant"
        "The expression must have a value here, but it names a symbol that is not yet set, or it \
         divides by zero. `--defsym NAME=VALUE` sets a symbol before the first line."
    error UNDEFINED_LABEL "undefined-label"
        "The branch target or local label is not defined anywhere in the module."
    error MACRO_ARGUMENT "macro-argument"
        "The arguments do not fit the macro's parameters."
    error INCLUDE "include"
        "The file that `.include` names could not be read. `-I` adds a directory to look in. \
         Names that the file might have defined are not reported."
    error ERROR_DIRECTIVE "error-directive"
        "The source stops its own assembly here with `.error`, `.err` or `.abort`."
    warning WARNING_DIRECTIVE "warning-directive"
        "The source gives a warning of its own here with `.warning`."
    error METADATA "metadata"
        "The YAML between `.amdgpu_metadata` and `.end_amdgpu_metadata` is malformed, or a value \
         in it has the wrong type."
}
