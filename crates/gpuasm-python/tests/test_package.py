import doctest
import json
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import gpuasm

HERE = Path(__file__).parent


def run(*args, **options):
    command = shutil.which("gpuasm", path=sysconfig.get_path("scripts"))
    return subprocess.run(
        [command, *args], check=False, capture_output=True, encoding="utf-8", **options
    )


def test_the_command_agrees_with_the_module(module):
    [info] = json.loads(run("info", "--format", "json", module.name).stdout)["modules"]
    for listed, function in zip(info["functions"], module.functions, strict=True):
        assert listed["instructions"] == function.summary().instructions
        assert listed["resources"].items() <= vars(function.resources).items()


def test_exit_statuses():
    assert run("--version").stdout == f"gpuasm {gpuasm.__version__}\n"
    assert run("check", "-", input="v_bogus v0\ns_endpgm").returncode == 1
    assert run("info", "missing.ptx").returncode == 2


def test_the_package_runs_as_a_module():
    output = subprocess.check_output([sys.executable, "-m", "gpuasm", "--help"], text=True)
    assert "Usage: gpuasm" in output


def test_the_documented_examples_run(monkeypatch):
    monkeypatch.chdir(HERE)
    page = doctest.testfile(
        str(HERE / "../../../docs/python.md"), module_relative=False, encoding="utf-8"
    )
    for results in [page, doctest.testmod(gpuasm)]:
        assert results.attempted and not results.failed


def test_every_exported_name_exists():
    assert all(callable(getattr(gpuasm, name)) for name in gpuasm.__all__)
    assert not hasattr(gpuasm, "dataclass")
