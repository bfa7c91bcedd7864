import pytest

import gpuasm


def test_format_changes_only_layout(module):
    formatted = gpuasm.parse(gpuasm.parse(module.source.replace(", ", ",  ", 2)).format())
    assert formatted.format() == formatted.source
    assert ",  " not in formatted.instructions[0].text
    assert module.diff(formatted).is_same


def test_format_refuses_a_broken_module():
    with pytest.raises(gpuasm.RewriteError, match="error at 1:"):
        gpuasm.parse(".version 8.0 .target sm_80 .entry k() { add a,, b; }").format()


def test_extract_keeps_what_is_needed(ptx, amdgpu):
    saxpy = ptx.extract("saxpy")
    assert [it.name for it in saxpy.functions] == ["count", "_Z5saxpyPfj"]
    assert saxpy.check() == []
    assert ptx.extract(ptx.kernels[1]).summary().variables == ()
    assert amdgpu.extract("f*").kernels[0].resources == amdgpu.kernels[0].resources
    with pytest.raises(KeyError):
        ptx.extract("missing")


def test_instrument_ptx(ptx):
    kernel, edit = ptx.kernels[0], ptx.edit()
    clock = edit.fresh_register(kernel, "u32")
    edit.add_variable(".global .u32 last;")
    edit.add_parameter(kernel, ".param .u64 log")
    edit.add_local(kernel, ".shared .b32 sum;")
    for load in ptx.find("ld.global"):
        edit.insert_before(load, f"mov.u32 {clock}, %clock;")
        edit.insert_after(load, f"st.global.u32 [last], {clock};")
        edit.replace(load.operands[1], "[%a]")
    edit.delete(ptx.find("call")[0])
    result = edit.apply()
    assert result.check() == []
    assert [str(it) for it in result.kernels[0].instructions[2:5]] == [
        f"mov.u32 {clock}, %clock;",
        "ld.global.nc.f32 %f0, [%a];",
        f"st.global.u32 [last], {clock};",
    ]
    assert result.kernels[0].parameters[-1].name == "log"
    assert (len(result.find("call")), len(ptx.find("call"))) == (0, 1)


def test_instrument_amdgpu(amdgpu):
    kernel, edit = amdgpu.kernels[0], amdgpu.edit()
    register = edit.fresh_register(kernel, "v")
    assert (register, edit.add_parameter(kernel, "log")) == ("v2", 8)
    edit.add_variable("hits", size=8)
    edit.insert_before(kernel.instructions[-1], f"v_mov_b32 {register}, 0")
    result = edit.apply()
    assert result.check() == []
    assert (result.kernels[0].resources.vgprs, len(result.kernels[0].parameters)) == (3, 2)


def test_slices_count_characters(module):
    for word in ["G", "ö", "≥ 0", "🙂", "\n"]:
        start, edit = module.source.index(word), module.edit()
        edit.replace(slice(start, start + len(word)), "x\n//")
        assert edit.apply().source == module.source.replace(word, "x\n//", 1)


def test_faulty_edits_are_refused(module):
    first, other = module.instructions[0], gpuasm.parse(module.source + "\n")
    for places, text, reason in [
        ([first, first.operands[0]], "a", "overlap"),
        ([other.instructions[0]], "", "another module"),
        ([first], ")(", "would have an error"),
    ]:
        edit = module.edit()
        for place in places:
            edit.replace(place, text)
        with pytest.raises(gpuasm.RewriteError, match=reason):
            edit.apply()
    with pytest.raises(gpuasm.RewriteError, match="another module"):
        module.edit().fresh_register(other.kernels[0], "v")
