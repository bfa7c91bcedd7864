"""Times the installed package on one file, and prints the seconds that each call takes."""

import sys
from collections import deque
from collections.abc import Callable
from pathlib import Path
from time import perf_counter

from pygments.lexers import get_lexer_by_alias

import gpuasm

BUDGET_SECONDS = 0.6


def fastest(call: Callable[[], object]) -> float:
    times: list[float] = []
    while len(times) < 2 or sum(times) < BUDGET_SECONDS:
        start = perf_counter()
        call()
        times.append(perf_counter() - start)
    return min(times)


def lexing(alias: str, text: str) -> float:
    lexer = get_lexer_by_alias(alias)
    return fastest(lambda: deque(lexer.get_tokens(text), maxlen=0))


def main(path: str, isa: str, lexed_bytes: str) -> None:
    data = Path(path).read_bytes()
    text, head = data.decode(errors="replace"), data[: int(lexed_bytes)].decode(errors="replace")
    parsing = fastest(lambda: gpuasm.parse_all(text))
    print(parsing, lexing(isa, head), lexing(f"gpuasm-{isa}", head))


if __name__ == "__main__":
    main(*sys.argv[1:])
