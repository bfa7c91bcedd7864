import gc
from collections.abc import Sequence

import pytest

import gpuasm


def descendants(node):
    for child in node.children:
        yield child
        yield from descendants(child)


def test_ptx_instruction(ptx):
    load = ptx.kernels[0].instructions[2]
    assert (load.opcode, load.mnemonic) == ("ld", "ld.global.nc.f32")
    assert load.modifiers == ("global", "nc", "f32")
    assert (load.reads, load.writes) == (("%a",), ("%f0",))
    value, address = load.operands
    assert (value.name, address.kind, str(address)) == ("%f0", "address", "[%a+16]")
    assert (address.fields["base"], address.fields["offset"]) == ("%a", 16)
    assert load.origin == gpuasm.Origin("saxpy.cu", 7, 3)
    assert (load.line, load.column, load.guard) == (27, 2, None)
    assert load.function == ptx.kernels[0]
    assert repr(load) == "<Instruction 'ld.global.nc.f32 %f0, [%a+16];' at line 27>"


def test_ptx_guards_and_constants(ptx):
    [branch], [fma] = ptx.find("bra"), ptx.find("fma")
    assert branch.guard.fields == {"predicate": "%p", "negated": True}
    assert [str(operand) for operand in branch.operands] == ["again"]
    assert (fma.operands[3].value, fma.reads) == (0.5, ("%f0",))


def test_amdgpu_instruction(amdgpu):
    [multiply], [subtract] = amdgpu.find("v_mul_f32"), amdgpu.find("s_sub_u32")
    assert (multiply.opcode, multiply.mnemonic) == ("v_mul_f32", "v_mul_f32_e64")
    assert multiply.modifiers == ("clamp",)
    assert [str(operand) for operand in multiply.operands] == ["v1", "-|v1|", "0.5"]
    assert multiply.operands[1].fields == {"name": "v1", "neg": True, "abs": True}
    assert (subtract.reads, subtract.writes) == (("s2",), ("s2", "src_scc"))


def test_each_half_of_a_dual_issue_is_an_instruction(amdgpu):
    halves = amdgpu.instructions[1:3]
    assert [(it.opcode, it.writes) for it in halves] == [
        ("v_dual_mov_b32", ("v1",)),
        ("v_dual_lshlrev_b32", ("v0",)),
    ]


def test_functions(ptx):
    assert [(it.name, it.kind) for it in ptx.functions] == [
        ("count", "function"),
        ("_Z5saxpyPfj", "kernel"),
        ("idle", "kernel"),
    ]
    saxpy = ptx.function("saxpy")
    assert saxpy == ptx.function("_Z5*") == ptx.kernels[0]
    assert saxpy.demangled_name == "saxpy(float*, unsigned int)"
    assert repr(saxpy) == "<Function kernel '_Z5saxpyPfj', 10 instructions>"
    with pytest.raises(KeyError):
        ptx.function("missing")
    with pytest.raises(ValueError, match="3 functions"):
        ptx.function("*")


def test_parameters_and_resources(ptx, amdgpu):
    saxpy, fill = ptx.kernels[0], amdgpu.kernels[0]
    assert [(it.name, it.offset, it.size) for it in saxpy.parameters] == [
        ("data", 0, 8),
        ("size", 8, 4),
    ]
    assert (saxpy.resources.shared_bytes, saxpy.resources.registers) == (256, None)
    assert saxpy.summary().launch_bounds.required_block == (128, 1, 1)
    assert saxpy.summary().opcodes["ld"] == 3
    assert (fill.resources.vgprs, fill.resources.shared_bytes) == (2, 256)
    assert [(it.offset, it.size) for it in fill.parameters] == [(0, 8)]


def test_offsets_index_str(module):
    nodes = list(descendants(module))
    assert len(nodes) > 30
    for node in nodes:
        assert module.source[node.span] == module.source[node.start : node.end] == node.text


def test_the_tree_holds_the_same_views(module):
    nodes = list(descendants(module))
    assert [it for it in nodes if isinstance(it, gpuasm.Instruction)] == list(module.instructions)
    assert [it for it in nodes if isinstance(it, gpuasm.Function)] == list(module.functions)
    assert len(set(nodes) | set(descendants(module))) == len(nodes)
    assert module.instructions[0] != gpuasm.parse(module.source).instructions[0]


def test_instructions_are_a_sequence(module):
    instructions = module.kernels[0].instructions
    items = list(instructions)
    assert isinstance(instructions, Sequence)
    assert (len(instructions), instructions[-1]) == (len(items), items[-1])
    assert list(reversed(instructions)) == items[::-1]
    for part in [slice(2, 5), slice(None, None, -3), slice(-100, 100), slice(4, 1)]:
        assert list(instructions[part]) == items[part]
    assert (instructions.index(items[3]), instructions.count(items[3])) == (3, 1)
    assert items[0] not in instructions[1:]
    with pytest.raises(ValueError):
        instructions.index(items[3], 4)
    for position in [len(items), -len(items) - 1]:
        with pytest.raises(IndexError):
            instructions[position]
    with pytest.raises(TypeError):
        instructions["ld"]


def test_a_view_keeps_its_module_alive():
    operand = gpuasm.parse("v_mov_b32 v0, " + str(7)).instructions[0].operands[1]
    gc.collect()
    assert (operand.value, operand.text) == (7, "7")


def test_notebooks_get_colour_and_text_stays_text():
    module = gpuasm.parse("s_endpgm ; <script>\n")
    assert '<span class="opcode">s_endpgm</span>' in module.instructions._repr_html_()
    assert "&lt;script&gt;" in module._repr_html_()
    long = gpuasm.parse("s_nop 0\n" * 20_000)
    assert long._repr_html_().endswith("7500 more lines</p>")


@pytest.mark.parametrize("step", [1, 2, -1, -3])
def test_positions_in_a_slice(module, step):
    part = module.instructions[::step]
    assert [part.index(it) for it in part] == list(range(len(part)))
    assert sum(it in part for it in module.instructions) == len(part)
