"""Pygments lexers, which the aliases `gpuasm-ptx` and `gpuasm-amdgpu` find."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import accumulate
from typing import TYPE_CHECKING, ClassVar, Literal

from pygments.filter import apply_filters
from pygments.lexer import Lexer
from pygments.lexers.special import TextLexer
from pygments.token import Comment, Error, Keyword, Name, Number, Punctuation, String, Whitespace

from gpuasm._gpuasm import split

if TYPE_CHECKING:
    from pygments.token import _TokenType

__all__ = ["AmdgpuLexer", "PtxLexer"]

_TOKEN_TYPES = {
    "opcode": Keyword,
    "modifier": Name.Attribute,
    "type": Keyword.Type,
    "register": Name.Variable,
    "special-register": Name.Builtin,
    "label": Name.Label,
    "symbol": Name,
    "directive": Comment.Preproc,
    "number": Number,
    "string": String,
    "comment": Comment,
    "punctuation": Punctuation,
    "error": Error,
    "space": Whitespace,
}


class _GpuasmLexer(Lexer):
    isa: ClassVar[Literal["ptx", "amdgpu"]]

    def get_tokens_unprocessed(self, text: str) -> Iterator[tuple[int, _TokenType, str]]:
        types, values = split(text, self.isa, _TOKEN_TYPES)
        return zip(accumulate(map(len, values), initial=0), types, values, strict=False)

    def get_tokens(
        self, text: str | bytes | bytearray, unfiltered: bool = False
    ) -> Iterator[tuple[_TokenType, str]]:
        # The base class passes each token through a generator, which takes longer than lexing.
        tokens = zip(*split(self._prepare(text), self.isa, _TOKEN_TYPES), strict=True)
        return tokens if unfiltered else apply_filters(tokens, self.filters, self)

    def _prepare(self, text: str | bytes | bytearray) -> str:
        """The text after the options that all lexers have, such as `encoding` and `tabsize`."""
        plain = TextLexer()
        vars(plain).update(vars(self))
        return "".join(value for _, value in plain.get_tokens(text, unfiltered=True))


class PtxLexer(_GpuasmLexer):
    """NVIDIA PTX."""

    name = "PTX (gpuasm)"
    aliases = ("gpuasm-ptx",)
    filenames = ("*.ptx",)
    # Above the built-in lexer for the same file names.
    priority = 1
    isa = "ptx"


class AmdgpuLexer(_GpuasmLexer):
    """AMD's GCN, CDNA and RDNA assembly."""

    name = "AMDGPU (gpuasm)"
    aliases = ("gpuasm-amdgpu",)
    filenames = ("*.amdgcn", "*.isa")
    priority = 1
    isa = "amdgpu"
