//! The diagnostic codes of AMDGPU text and instructions.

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
    error UNKNOWN_REGISTER "unknown-register"
        "The processor has no such register, or the encoding cannot reach it."
    error OPERAND_WIDTH "operand-width"
        "The operand has more or fewer registers than the instruction reads or writes there. For \
         an image or a matrix, the modifiers decide how many that is."
    error MISALIGNED "misaligned"
        "A range of registers starts where it may not. A pair of SGPRs starts at an even number, \
         and a longer range at a multiple of 4. On gfx90a, gfx942, gfx950 and gfx12.5, a range of \
         VGPRs or AGPRs starts at an even number."
    error OPERAND_CONFLICT "operand-conflict"
        "Each operand would be valid alone, but the hardware does not take them together."
    error MISSING_MODIFIER "missing-modifier"
        "With these operands the instruction needs a modifier, such as `offen` for a buffer \
         address in a VGPR, or `glc` for an atomic that returns a value."
    error MODIFIER_CONFLICT "modifier-conflict"
        "The modifier is repeated, or does not go with another modifier or with the operands."
    error MODIFIER_ORDER "modifier-order"
        "The assembler takes an instruction's modifiers in one order only."
    error LITERAL_LIMIT "literal-limit"
        "An instruction has room for one literal, and before gfx10 a 64-bit encoding has room for \
         none. The integers from -16 to 64, ±0.5, ±1.0, ±2.0, ±4.0 and 1/(2π) need no literal."
    error CONSTANT_BUS "constant-bus"
        "A vector instruction can read only one scalar value, or two from gfx10 on. SGPRs, `vcc`, \
         `m0` and literals count, each once however often it is named."
    error DUAL_ISSUE "dual-issue"
        "The two halves of a `v_dual_*` instruction share the ports of the register file, so their \
         registers must lie in different banks."
    error UNDECLARED_REGISTER "undeclared-register"
        "The kernel uses a register beyond those that its descriptor asks for. The assembler lets \
         this pass, and on the GPU the kernel can compute wrong results or corrupt another wave. \
         It is a warning where the hardware's rounding of the count still covers the register."
    warning MISSING_WAIT "missing-wait"
        "On some path, the register is read or overwritten while a load may still be filling it. \
         The hardware does not wait by itself, so the kernel sees a stale value, often only under \
         load. The message gives the weakest wait that is enough."
}
