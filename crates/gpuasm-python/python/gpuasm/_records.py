"""Results that are plain data. A figure that is not known is `None`, never 0 or a guess."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from gpuasm._gpuasm import Function, Instructions

_STRETCH = 256


@dataclass(frozen=True)
class Label:
    """A place with some words. `start` and `end` count characters, and the rest count from 1."""

    message: str
    path: str | None
    line: int
    column: int
    start: int
    end: int

    @property
    def span(self) -> slice:
        """The place in the text of `path`, which is the module's or that of an included file."""
        return slice(self.start, self.end)


@dataclass(frozen=True, repr=False)
class Diagnostic(Label):
    """One fault. `str` gives the line that `gpuasm check --format concise` prints."""

    code: str
    severity: Literal["error", "warning"]
    label: str
    """The words to show under the place, which may be empty."""
    related: tuple[Label, ...]
    help: tuple[str, ...]

    @property
    def is_error(self) -> bool:
        return self.severity == "error"

    def __str__(self) -> str:
        place = f"{self.path or '<text>'}:{self.line}:{self.column}"
        return f"{place}: {self.severity}[{self.code}]: {self.message}"

    def __repr__(self) -> str:
        return f"<Diagnostic {self}>"


@dataclass(frozen=True)
class Origin:
    """The place in a source file that an instruction was compiled from."""

    path: str | None
    line: int
    column: int | None


@dataclass(frozen=True)
class Requirements:
    """The oldest target that a module is valid for and, for PTX, the oldest version."""

    target: str
    version: str | None


@dataclass(frozen=True)
class Parameter:
    """One parameter of a function. The figures are bytes."""

    name: str | None
    type: str | None
    offset: int | None
    size: int | None
    align: int | None


@dataclass(frozen=True)
class Variable:
    """A variable outside any function. The figures are bytes."""

    name: str
    space: str
    size: int | None
    align: int | None


class _KnownFigures:
    """Leaves the unknown figures out of a `repr`."""

    def __repr__(self) -> str:
        known = (f"{name}={value!r}" for name, value in vars(self).items() if value is not None)
        return f"{type(self).__name__}({', '.join(known)})"


@dataclass(frozen=True, repr=False)
class Resources(_KnownFigures):
    """What a function needs from the hardware, under the keys of `gpuasm info --format json`."""

    registers: int | None
    shared_bytes: int | None
    stack_bytes: int | None
    frame_bytes: int | None
    occupancy: int | None
    occupancy_limit: str | None
    dynamic_shared: bool | None
    vgprs: int | None = None
    agprs: int | None = None
    sgprs: int | None = None
    spilled_vgprs: int | None = None
    spilled_sgprs: int | None = None
    wave_size: int | None = None
    dynamic_stack: bool | None = None
    occupancy_block_size: int | None = None
    barriers: int | None = None
    spill_store_bytes: int | None = None
    spill_load_bytes: int | None = None


@dataclass(frozen=True, repr=False)
class LaunchBounds(_KnownFigures):
    """The limits that a kernel sets on its launch."""

    max_threads: int | None
    required_block: tuple[int, int, int] | None
    min_blocks: int | None
    max_registers: int | None
    required_cluster: tuple[int, int, int] | None
    max_cluster_blocks: int | None


@dataclass(frozen=True)
class FunctionSummary:
    """The facts about one function. Each count has the most frequent name first."""

    name: str
    kind: Literal["kernel", "function"]
    instructions: int | None
    code_bytes: int | None
    parameters: tuple[Parameter, ...] | None = field(repr=False)
    resources: Resources
    launch_bounds: LaunchBounds
    virtual_registers: dict[str, int] = field(repr=False)
    calls: dict[str, int] = field(repr=False)
    opcodes: dict[str, int] = field(repr=False)
    mix: dict[str, int] = field(repr=False)


@dataclass(frozen=True)
class ModuleSummary:
    """The facts about one module."""

    isa: Literal["ptx", "amdgpu", "sass"]
    target: str | None
    version: str | None
    variables: tuple[Variable, ...]
    functions: tuple[FunctionSummary, ...]


@dataclass(frozen=True)
class DiffLine:
    """One statement, with its line in each module that has it."""

    change: Literal["context", "removed", "added"]
    old_line: int | None
    new_line: int | None
    text: str

    def __str__(self) -> str:
        return {"context": "  ", "removed": "- ", "added": "+ "}[self.change] + self.text


@dataclass(frozen=True)
class DiffItem:
    """A function, a variable, or the rest of a module."""

    kind: Literal["module", "variable", "declaration", "kernel", "function"]
    name: str
    status: Literal["same", "changed", "added", "removed"]
    figures: dict[str, tuple[int | None, int | None]]
    """The old and new value of each figure that changed, such as `registers`."""
    opcodes: dict[str, int]
    """How many more times each opcode occurs, where that changed."""
    old: FunctionSummary | None = field(repr=False)
    new: FunctionSummary | None = field(repr=False)
    hunks: tuple[tuple[DiffLine, ...], ...] = field(repr=False)
    reallocated_lines: int = field(repr=False)
    """How many more lines differ only in the registers that hold their values."""

    def __str__(self) -> str:
        title = f"{self.status} {self.kind} {self.name}".rstrip()
        return "\n@@\n".join([title, *("\n".join(map(str, hunk)) for hunk in self.hunks)])


@dataclass(frozen=True, repr=False)
class Diff:
    """The outcome of a comparison. It is true if something changed, and `str` shows what."""

    items: tuple[DiffItem, ...]

    @cached_property
    def changes(self) -> tuple[DiffItem, ...]:
        return tuple(item for item in self.items if item.status != "same")

    @property
    def is_same(self) -> bool:
        return not self.changes

    def __bool__(self) -> bool:
        return not self.is_same

    def __str__(self) -> str:
        return "\n\n".join(map(str, self.changes))

    def __repr__(self) -> str:
        return f"<Diff with changes in {len(self.changes)} of {len(self.items)} items>"


@dataclass(frozen=True)
class Block:
    """A basic block. Blocks and loops refer to each other by their indices in `Flow`."""

    index: int
    label: str | None
    positions: range
    """Where its instructions are in `Function.instructions`."""
    instructions: Instructions = field(repr=False, compare=False)
    successors: tuple[int, ...]
    predecessors: tuple[int, ...]
    immediate_dominator: int | None
    loop: int | None
    """The innermost loop that holds it."""
    is_exit: bool
    is_reachable: bool


@dataclass(frozen=True)
class Edge:
    """A way from one block to another."""

    source: int
    target: int
    kind: str
    is_back: bool


@dataclass(frozen=True)
class Loop:
    """A loop. `blocks` has those of its inner loops too, and `latches` branch back to `header`."""

    index: int
    header: int
    blocks: tuple[int, ...]
    latches: tuple[int, ...]
    parent: int | None
    depth: int
    is_reducible: bool


@dataclass(frozen=True, repr=False)
class Flow:
    """The control flow of a function. A notebook draws it."""

    function: Function
    blocks: tuple[Block, ...]
    edges: tuple[Edge, ...]
    loops: tuple[Loop, ...]

    def __repr__(self) -> str:
        counts = f"blocks={len(self.blocks)} edges={len(self.edges)} loops={len(self.loops)}"
        return f"<Flow of {self.function.name!r}, {counts}>"

    def _repr_svg_(self) -> str:
        return self.function.svg()


@dataclass(frozen=True)
class LiveRegister:
    """A register, its size in 32-bit words, and the positions at which it is live."""

    name: str
    kind: str
    words: int
    ranges: tuple[range, ...]


@dataclass(frozen=True, repr=False)
class Liveness:
    """The live registers of a function. A position is an index of `Function.instructions`."""

    registers: tuple[LiveRegister, ...]
    pressure: dict[str, tuple[int, ...]]
    """For each kind of register, the words that are live at each position."""

    @property
    def peaks(self) -> dict[str, int]:
        """The highest pressure of each kind of register."""
        return {kind: max(words, default=0) for kind, words in self.pressure.items()}

    def live_at(self, position: int) -> list[str]:
        """The registers whose values the instruction at `position`, or a later one, may read."""
        nearby = self._by_stretch.get(position // _STRETCH, ())
        return [name for name, live in nearby if position in live]

    @cached_property
    def _by_stretch(self) -> dict[int, list[tuple[str, range]]]:
        """The live ranges that touch each stretch of positions."""
        stretches: dict[int, list[tuple[str, range]]] = {}
        for register in self.registers:
            for live in register.ranges:
                entry = (register.name, live)
                for index in range(live.start // _STRETCH, live.stop // _STRETCH + 1):
                    stretches.setdefault(index, []).append(entry)
        return stretches

    def __repr__(self) -> str:
        return f"<Liveness with peaks {self.peaks}>"
