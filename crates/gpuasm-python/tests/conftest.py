from pathlib import Path

import pytest

import gpuasm

HERE = Path(__file__).parent


@pytest.fixture
def ptx():
    return gpuasm.load(HERE / "saxpy.ptx")


@pytest.fixture
def amdgpu():
    return gpuasm.load(HERE / "fill.s")


@pytest.fixture(params=["ptx", "amdgpu"])
def module(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def compiled():
    return HERE / "../../gpuasm/tests/compiled"
