"""The ways to get a module from a text or a path."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence

from gpuasm import _gpuasm
from gpuasm._errors import ReadError
from gpuasm._gpuasm import Module

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal

    from gpuasm._records import ModuleSummary

    Isa = Literal["ptx", "amdgpu"]

StrPath = str | os.PathLike[str]


def parse(
    text: str | bytes,
    *,
    name: str | None = None,
    isa: Isa | None = None,
    target: str | None = None,
    defines: Mapping[str, int] | None = None,
    include_dirs: Sequence[StrPath] | None = None,
) -> Module:
    """Read one module. Its syntax errors are in `Module.diagnostics`, and raise nothing.

    `name` is what diagnostics call the text, and `isa` is for a fragment whose content doesn't
    tell. The rest is for AMDGPU: the processor, the symbols to set before the first line, and the
    directories that `.include` searches. Without any directory, no file is read.

    It raises `ReadError` if the text holds no module, or several.
    """
    modules = _gpuasm.parse_all(
        text,
        name=name,
        isa=isa,
        target=target,
        defines=dict(defines or {}),
        include_dirs=include_dirs,
    )
    return _only(modules, "parse_all")


def load(
    path: StrPath,
    *,
    isa: Isa | None = None,
    target: str | None = None,
    defines: Mapping[str, int] | None = None,
    include_dirs: Sequence[StrPath] = (),
) -> Module:
    """Read the one module in a file, as `parse` does. `.include` also searches its directory."""
    modules = load_all(path, isa=isa, target=target, defines=defines, include_dirs=include_dirs)
    return _only(modules, "load_all")


def load_all(
    path: StrPath,
    *,
    isa: Isa | None = None,
    target: str | None = None,
    defines: Mapping[str, int] | None = None,
    include_dirs: Sequence[StrPath] = (),
) -> list[Module]:
    """Read all the modules in a text file, or the PTX for `target` in a compiled file."""
    if isinstance(include_dirs, str):
        raise TypeError("include_dirs is a sequence of directories")
    return _gpuasm.parse_all(
        _read(path),
        name=_name(path),
        isa=isa,
        target=target,
        defines=dict(defines or {}),
        include_dirs=[*include_dirs, os.path.dirname(path) or os.curdir],
    )


def summarize(
    file: StrPath | bytes, *, target: str | None = None, block_size: int | None = None
) -> list[ModuleSummary]:
    """Describe each module in a file or in its bytes, cubins and AMD code objects included.

    `target` picks among the modules of a compiled file. NVIDIA occupancy is for `block_size`.
    """
    if isinstance(file, bytes):
        return _gpuasm.summarize(file, target=target, block_size=block_size)
    return _gpuasm.summarize(_read(file), name=_name(file), target=target, block_size=block_size)


def _read(path: StrPath) -> bytes:
    with open(os.fspath(path), "rb") as file:
        return file.read()


def _name(path: StrPath) -> str:
    return os.fsencode(path).decode(errors="replace")


def _only(modules: list[Module], alternative: str) -> Module:
    if len(modules) != 1:
        raise ReadError(f"found {len(modules)} modules; `{alternative}` reads them all")
    return modules[0]
