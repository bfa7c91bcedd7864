import multiprocessing
import sys
import threading

import pytest

import gpuasm


def test_a_module_gives_back_its_text(module):
    assert str(gpuasm.parse(module.source)) == module.source
    assert module.diagnostics == []


def test_headers(ptx, amdgpu):
    assert (ptx.isa, ptx.target, ptx.version) == ("ptx", "sm_80", "8.0")
    assert (amdgpu.isa, amdgpu.target, amdgpu.version) == ("amdgpu", "gfx1100", "6")
    assert ptx.name.endswith("saxpy.ptx")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_encodings_and_line_ends_change_nothing(module, encoding, tmp_path):
    path = tmp_path / "größe.txt"
    path.write_bytes(module.source.replace("\n", "\r\n").encode(encoding))
    assert gpuasm.load(path).summary() == gpuasm.load(str(path)).summary() == module.summary()


def test_a_syntax_error_costs_one_statement():
    module = gpuasm.parse(".version 8.0 .target sm_80 .entry k() { add.u32 a,, b; ret; }")
    assert [fault.code for fault in module.diagnostics] == ["syntax"]
    assert [instruction.opcode for instruction in module.instructions] == ["ret"]
    assert repr(module) == "<Module PTX sm_80, 1 function, 1 syntax error>"


@pytest.mark.parametrize("text", ["", "int main() { return 0; }", b"\x7fELF"])
def test_foreign_input_is_refused(text):
    with pytest.raises(gpuasm.ReadError, match=r"^input: "):
        gpuasm.parse(text, name="input")


def test_a_summary_of_part_of_a_text_is_refused():
    text = b".version 8.0 .target sm_80 .entry k() " + b"{" * 2000
    assert "limit" in {fault.code for fault in gpuasm.parse(text).diagnostics}
    with pytest.raises(gpuasm.ReadError, match="limit"):
        gpuasm.summarize(text)


def test_wrong_arguments_raise_builtin_exceptions(tmp_path, ptx):
    with pytest.raises(FileNotFoundError):
        gpuasm.load(tmp_path / "missing.ptx")
    with pytest.raises(TypeError, match="`load` reads a path"):
        gpuasm.parse(tmp_path)
    with pytest.raises(ValueError, match="`ptx` or `amdgpu`"):
        gpuasm.parse("ret;", isa="x86")
    with pytest.raises(ValueError, match="gfx9999"):
        gpuasm.parse("s_endpgm", target="gfx9999")
    with pytest.raises(ValueError, match="check"):
        gpuasm.parse(ptx.source, target="sm_90")


def test_several_modules_in_one_text(ptx):
    text = f"Fatbin ptx code:\n================\narch = sm_80\n\n{ptx.source}" * 2
    with pytest.raises(gpuasm.ReadError, match="parse_all"):
        gpuasm.parse(text)
    first, second = gpuasm.parse_all(text)
    assert text[second.instructions[0].span] == first.instructions[0].text
    assert second.instructions[0].start > len(ptx.source)


def test_assembler_options(tmp_path):
    (tmp_path / "body.inc").write_text(".rept COPIES\n s_nop 0\n.endr\n")
    path = tmp_path / "main.s"
    path.write_text('.include "body.inc"\ns_endpgm\n')
    module = gpuasm.load(path, target="gfx942", defines={"COPIES": 3})
    assert [str(it) for it in module.instructions] == ["s_nop 0"] * 3 + ["s_endpgm"]
    assert module.target == "gfx942"
    assert len(set(module.instructions)) == 4
    assert gpuasm.parse(path.read_text()).diagnostics, "a text reads no file unless asked"


def test_compiled_files(compiled):
    modules = gpuasm.load_all(compiled / "ptx.fatbin")
    assert modules[0].isa == "ptx"
    assert modules[0].kernels
    for name, isa in [("kernels.cubin", "sass"), ("kernels.hsaco", "amdgpu")]:
        [summary] = gpuasm.summarize(compiled / name)
        assert summary.isa == isa
        assert any(function.resources.registers for function in summary.functions)
        assert gpuasm.summarize((compiled / name).read_bytes()) == [summary]
        with pytest.raises(gpuasm.ReadError, match="summarize"):
            gpuasm.load(compiled / name)


def test_parsing_releases_the_gil():
    text = ".version 8.0 .target sm_80 .entry k() {" + "ret;\n" * 100_000 + "}"
    go, has_run = threading.Event(), threading.Event()
    thread = threading.Thread(target=lambda: (go.wait(), has_run.set()))
    thread.start()
    interval = sys.getswitchinterval()
    # From here on, the other thread runs only if this one lets go of its own accord.
    sys.setswitchinterval(1000)
    try:
        go.set()
        assert any(gpuasm.parse(text) and has_run.is_set() for _ in range(1000))
    finally:
        sys.setswitchinterval(interval)
        thread.join()


@pytest.mark.skipif(sys.platform != "linux", reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_child_does_not_wait_for_its_parents_threads():
    kernels = "".join(f".entry k{n}() {{ {'ret;' * 500} }}" for n in range(100))
    module = gpuasm.parse(".version 8.0 .target sm_80 " + kernels)
    assert module.check() == []
    child = multiprocessing.get_context("fork").Process(target=module.check, daemon=True)
    child.start()
    child.join(60)
    assert child.exitcode == 0
