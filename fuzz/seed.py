"""Fills fuzz/corpus with small seeds and dictionaries, from the project and the given folders."""

import random
import re
import sys
from collections import Counter
from pathlib import Path

FUZZ = Path(__file__).resolve().parent
PROJECT = [FUZZ.parent / "examples", FUZZ.parent / "crates"]
SEED_BYTES = 1200
SLICES_PER_FILE = 2
PTX_HEADER = ".version 9.0\n.target sm_90a\n.address_size 64\n"
PTX_REGISTERS = ".reg .pred %p<99>; .reg .b32 %r<999>, %f<999>; .reg .b64 %rd<999>;\n"


def slices(text: str, suffix: str) -> list[str]:
    """The whole of a short text, or else its start and a few runs of its lines."""
    if len(text) <= 2 * SEED_BYTES:
        return [text]
    starts = [random.randrange(len(text)) for _ in range(SLICES_PER_FILE)]
    runs = ["\n".join(text[start : start + SEED_BYTES // 2].split("\n")[1:-1]) for start in starts]
    if suffix == ".ptx":
        runs = [f"{PTX_HEADER}.entry k() {{\n{PTX_REGISTERS}{run}\n}}\n" for run in runs]
    return [text[:SEED_BYTES], *runs]


def strings_of_tests(prefix: str) -> list[str]:
    """The longer string literals in the tests of one instruction set."""
    tests = (FUZZ.parent / "crates/gpuasm/tests/it").rglob(f"{prefix}*.rs")
    pattern = re.compile(r'r#"(.*?)"#|"((?:[^"\\]|\\.)*)"', re.DOTALL)
    found = [match for test in tests for match in pattern.findall(test.read_text())]
    texts = [raw or plain.replace("\\n", "\n").replace('\\"', '"') for raw, plain in found]
    return [text for text in texts if len(text) > 30]


def write(target: str, seeds: list[bytes]) -> None:
    folder = FUZZ / "corpus" / target
    folder.mkdir(parents=True, exist_ok=True)
    for index, seed in enumerate(seeds):
        (folder / f"seed-{index}").write_bytes(seed)
    words = Counter(word for seed in seeds for word in set(re.findall(rb"[.%]?\w{2,30}", seed)))
    lines = [b'"%s"\n' % word for word, _ in words.most_common(1500)]
    folder.with_suffix(".dict").write_bytes(b"".join(lines))


def main() -> None:
    random.seed(1)
    folders = PROJECT + [Path(argument) for argument in sys.argv[1:]]
    both = []
    for target, suffix in [("ptx", ".ptx"), ("amdgpu", ".s")]:
        files = sorted(file for folder in folders for file in folder.rglob(f"*{suffix}"))
        texts = [part for file in files for part in slices(file.read_text("latin-1"), suffix)]
        seeds = [text.encode() for text in texts + strings_of_tests(target)]
        write(target, seeds)
        both += seeds
    write("format", both)
    compiled = FUZZ.parent / "crates/gpuasm/tests/compiled"
    write("compiled", [file.read_bytes() for file in sorted(compiled.iterdir())])


if __name__ == "__main__":
    main()
