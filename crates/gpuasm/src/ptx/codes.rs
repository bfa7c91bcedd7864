//! The diagnostic codes that only PTX has. [`text::codes`](crate::text::codes) has the rest.

crate::text::codes! {
    error INVALID_MODIFIERS "invalid-modifiers"
        "The instruction has each of these modifiers, but not together or not in this order. \
         `gpuasm explain` with the instruction's name shows its forms."
    error MISSING_MODIFIER "missing-modifier"
        "The instruction lacks a modifier that it must have, such as a type or a rounding mode."
    warning REPEATED_MODIFIER "repeated-modifier"
        "The modifier is written twice. ptxas ignores the second, which may be a slip for another."
    error OPERAND_TYPE "operand-type"
        "The operand's type does not fit the instruction's. Untyped bits, such as `.b32`, fit any \
         type of their size, and signed and unsigned integers fit each other. Only `ld`, `st` and \
         `cvt` take a register that is wider than their type."
    error VECTOR_LENGTH "vector-length"
        "The vector does not have the number of elements that the instruction's modifiers call for."
    error STATE_SPACE "state-space"
        "The variable is not in the state space that the instruction accesses."
    error INVALID_HEADER "invalid-header"
        "A module starts with `.version`, then `.target`, then perhaps `.address_size`."
    error INVALID_DECLARATION "invalid-declaration"
        "The parts of a variable's or function's declaration don't go together, or don't go with \
         its place or with an earlier declaration of the same name."
    error INVALID_INITIALIZER "invalid-initializer"
        "The initial value does not fit the variable's state space, type or dimensions."
    error INVALID_CALL "invalid-call"
        "The call's results and arguments don't fit its callee or prototype in number, type, size \
         or alignment."
    error INVALID_DEBUG_INFO "invalid-debug-info"
        "The line information or a debug section is not consistent."
    error UNSUPPORTED_VERSION "unsupported-version"
        "The module's `.version` lacks this feature. The message names the versions that have it, \
         and `--ptx-version` asks about another one."
    warning UNWRITTEN_REGISTER "unwritten-register"
        "The register is read, but no path from the start of the function has written it, so its \
         value is undefined. A guarded write counts as a write."
    warning OUT_OF_BOUNDS "out-of-bounds"
        "The address is a variable plus a constant, and the access does not lie within that \
         variable. ptxas lets this pass, and the kernel then touches whatever lies next to it."
}
