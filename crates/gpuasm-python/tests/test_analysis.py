import dataclasses
import pickle

import pytest

import gpuasm


def test_clean_modules_have_no_faults(module):
    assert module.check() == []


def test_a_diagnostic_points_at_its_text(ptx):
    text = ptx.source.replace("sub.u32 %n, %n", "sub.u32 %n, %m")
    [fault] = gpuasm.parse(text, name="k.ptx").check()
    assert (fault.code, fault.is_error, text[fault.span]) == ("undeclared", True, "%m")
    assert str(fault).startswith("k.ptx:30:14: error[undeclared]: ")


def test_check_against_another_target(ptx, amdgpu):
    assert ptx.check(target="sm_90") == []
    assert "unsupported-target" in {fault.code for fault in ptx.check(target="sm_30")}
    assert "unsupported-target" in {fault.code for fault in amdgpu.check(target="gfx90a")}
    for options in [{"target": "gfx942"}, {"version": "1.99"}, {"deny": ["syntax"]}]:
        with pytest.raises(ValueError, match="is not"):
            ptx.check(**options)


def test_warning_levels(amdgpu):
    hasty = gpuasm.parse(amdgpu.source.replace("s_waitcnt lgkmcnt(0)", ""))
    assert [(it.code, it.severity) for it in hasty.check()] == [("missing-wait", "warning")]
    assert hasty.check(allow=["missing-wait"]) == []
    assert hasty.check(deny=["missing-wait"])[0].is_error
    assert hasty.check(deny=["all"])[0].is_error
    assert hasty.check(deny=["all"], allow=["missing-wait"]) == []


def test_requires(ptx, amdgpu):
    oldest = ptx.requires()
    assert ptx.check(target=oldest.target, version=oldest.version) == []
    assert oldest.target == "sm_32"
    assert amdgpu.requires() == gpuasm.Requirements("gfx1100", None)
    with pytest.raises(gpuasm.Error):
        gpuasm.parse(ptx.source.replace("fma.rn", "fmaa.rn")).requires()


def test_find(ptx, amdgpu):
    assert [it.mnemonic for it in ptx.find("ld.param")] == ["ld.param.u64", "ld.param.u32"]
    assert [it.function.name for it in ptx.find("ret")] == ["count", "_Z5saxpyPfj", "idle"]
    assert len(amdgpu.find("v_dual*")) == 2
    with pytest.warns(UserWarning, match="global"):
        assert not ptx.find("ld.globl")


def test_diff_ignores_names_and_shows_changes(ptx):
    assert not ptx.diff(gpuasm.parse(ptx.source.replace("%n", "%left")))
    diff = ptx.diff(gpuasm.parse(ptx.source.replace("sub.u32", "add.u32")), context=0)
    [item] = diff.changes
    assert (item.name, item.status, diff.is_same) == ("_Z5saxpyPfj", "changed", False)
    assert item.opcodes == {"add": 1, "sub": -1}
    assert str(diff).splitlines()[-2:] == ["- sub.u32 %n, %n, 1;", "+ add.u32 %n, %n, 1;"]


def test_diff_gives_figures(amdgpu):
    [item] = amdgpu.diff(gpuasm.parse(amdgpu.source.replace("size 256", "size 512"))).changes
    assert item.figures["shared_bytes"] == (256, 512)


def test_flow(module):
    kernel = module.kernels[0]
    flow = kernel.flow()
    [loop] = flow.loops
    header = flow.blocks[loop.header]
    assert header.label.endswith("again")
    assert (header.loop, sorted(header.successors), loop.latches) == (0, [1, 2], (1,))
    assert [(edge.source, edge.target) for edge in flow.edges if edge.is_back] == [(1, 1)]
    assert [it for block in flow.blocks for it in block.instructions] == list(kernel.instructions)
    assert "<svg" in flow._repr_svg_()
    assert header.instructions[0].opcode in kernel.dot(code=True)


def test_liveness(ptx, amdgpu):
    liveness = ptx.kernels[0].liveness()
    assert liveness.live_at(3) == ["%a", "%n", "%f0"]
    assert max(liveness.peaks.values()) == 4
    assert "s2" in amdgpu.kernels[0].liveness().live_at(5)


def test_call_graph(ptx):
    assert ptx.call_graph() == {"count": (), "_Z5saxpyPfj": ("count",), "idle": ()}


def test_summaries_are_plain_data(module):
    summary = module.summary()
    assert pickle.loads(pickle.dumps(summary)) == summary
    assert dataclasses.asdict(summary)["functions"][0]["name"] == module.functions[0].name


def test_live_registers_far_into_a_function():
    steps = "".join(f"add.u32 %r{n + 1}, %r{n}, %r0;" for n in range(600))
    [kernel] = gpuasm.parse(f".entry k() {{ .reg .u32 %r<601>; mov.u32 %r0, 1; {steps} }}").kernels
    liveness = kernel.liveness()
    assert all(liveness.live_at(n + 1) == ["%r0", f"%r{n}"] for n in range(1, 600))
    assert liveness.live_at(601) == liveness.live_at(-1) == []
