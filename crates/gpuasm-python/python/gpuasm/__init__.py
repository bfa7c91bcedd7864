"""Read, check, compare and rewrite GPU assembly: NVIDIA PTX and AMDGPU ISA.

>>> import gpuasm
>>> module = gpuasm.parse(".version 8.0 .target sm_80 .entry k() { ret; }")
>>> [instruction.opcode for instruction in module.kernels[0].instructions]
['ret']
"""

from collections.abc import Sequence as _Sequence

from gpuasm._errors import Error, ReadError, RewriteError
from gpuasm._gpuasm import (
    VERSION,
    Edit,
    Function,
    Instruction,
    Instructions,
    Module,
    Node,
    demangle,
    parse_all,
)
from gpuasm._reading import load, load_all, parse, summarize

# The records are imported on first use: with `typing`, they would slow down every command.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from gpuasm._records import (
        Block,
        Diagnostic,
        Diff,
        DiffItem,
        DiffLine,
        Edge,
        Flow,
        FunctionSummary,
        Label,
        LaunchBounds,
        Liveness,
        LiveRegister,
        Loop,
        ModuleSummary,
        Origin,
        Parameter,
        Requirements,
        Resources,
        Variable,
    )
else:

    def __getattr__(name: str) -> type:
        if name not in __all__:
            raise AttributeError(f"module 'gpuasm' has no attribute {name!r}")
        from gpuasm import _records

        return getattr(_records, name)

    def __dir__() -> list[str]:
        return __all__


__version__ = VERSION

__all__ = [
    "Block",
    "Diagnostic",
    "Diff",
    "DiffItem",
    "DiffLine",
    "Edge",
    "Edit",
    "Error",
    "Flow",
    "Function",
    "FunctionSummary",
    "Instruction",
    "Instructions",
    "Label",
    "LaunchBounds",
    "LiveRegister",
    "Liveness",
    "Loop",
    "Module",
    "ModuleSummary",
    "Node",
    "Origin",
    "Parameter",
    "ReadError",
    "Requirements",
    "Resources",
    "RewriteError",
    "Variable",
    "demangle",
    "load",
    "load_all",
    "parse",
    "parse_all",
    "summarize",
]

_Sequence.register(Instructions)
