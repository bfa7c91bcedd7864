"""Uses `gpuasm report` pages in headless Chromium. `GPUASM` names the program, unless on PATH."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

EXAMPLES = Path(__file__).parents[4] / "examples"
HEADER = ".version 8.0\n.target sm_80\n"
MARKUP = "<img src=x onerror=alert(1)>"
LOOP = f"""{HEADER}.file 1 "/build/{MARKUP}.cu"
.entry count() {{
    .reg .u32 n, step;
    .reg .pred more;
    .loc 1 1 0
    mov.u32 n, 0; // 🚀 </script>{MARKUP}
again:
    .loc 1 2 0
    mov.u32 step, %tid.x;
    add.u32 n, n, step;
    setp.lt.u32 more, n, 9;
    @more bra again;
    mov.u32 missing, 0;
    ret;
}}
"""


@pytest.fixture(scope="session")
def browser():
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def report(browser, tmp_path):
    """Opens the report of a text. The test fails if the page throws or requests anything."""
    page, faults = browser.new_page(viewport={"width": 1400, "height": 800}), []
    path = tmp_path / "report.html"
    page.on("pageerror", lambda error: faults.append(error))
    page.on("dialog", lambda dialog: faults.append(dialog.message))
    page.on("request", lambda it: it.url.startswith(path.as_uri()) or faults.append(it.url))

    def open_report(text, *options, fragment=""):
        command = [os.environ.get("GPUASM", "gpuasm"), "report", "-", "-o", path, *options]
        subprocess.run(command, input=text.encode(), check=True)
        page.goto(path.as_uri() + fragment)
        page.wait_for_selector("main:not([hidden])")
        return page

    yield open_report
    page.close()
    assert not faults


def cursor(page):
    return page.locator("[aria-selected] .text")


@pytest.mark.parametrize(("name", "opcode"), [("kernels.ptx", "fma"), ("kernels.s", "s_endpgm")])
def test_each_instruction_set_has_every_pane(report, name, opcode):
    page = report((EXAMPLES / name).read_text(), "--function", "saxpy")
    expect(page.locator("h1")).to_contain_text("saxpy")
    expect(page.locator("#legend")).to_contain_text("peak")
    expect(page.locator("#graph .current")).to_contain_text("B0")
    page.locator("button.bar", has_text=opcode).click()
    cursor(page).locator(".opcode").hover()
    expect(page.locator("#tip")).to_contain_text(f"{opcode}:")


def test_the_graph_plot_and_diagnostics_are_linked_to_the_code(report):
    page = report(LOOP)
    page.locator("#graph [data-block='1']").click()
    expect(cursor(page)).to_have_text("mov.u32 step, %tid.x;")
    page.locator("#legend .data").click()
    expect(cursor(page)).to_have_text("add.u32 n, n, step;")
    page.locator("button.diagnostic", has_text="missing").click()
    expect(cursor(page)).to_have_text("mov.u32 missing, 0;")
    expect(page.locator("#graph .current")).to_contain_text("B2")
    page.locator("#plot").click(position={"x": 2, "y": 40})
    expect(cursor(page)).to_contain_text("mov.u32 n, 0;")


def test_the_keyboard_reaches_blocks_matches_and_explanations(report):
    page = report(LOOP)
    for key in ["]", "ArrowDown", "Enter"]:
        page.keyboard.press(key)
    expect(page.locator("#tip")).to_contain_text("add:")
    page.keyboard.type("/more")
    expect(cursor(page)).to_contain_text("setp")
    for key in ["Escape", "n"]:
        page.keyboard.press(key)
    expect(cursor(page)).to_contain_text("bra")


def test_comments_paths_and_quoted_source_stay_text(report, tmp_path):
    (tmp_path / f"{MARKUP}.cu").write_text(f"first {MARKUP}\n")
    page = report(LOOP, "--source-dir", tmp_path)
    expect(cursor(page).locator(".comment")).to_have_text(f"// 🚀 </script>{MARKUP}")
    expect(page.locator("#inspector")).to_contain_text(f"{MARKUP}.cu:1")
    expect(page.locator(".quote")).to_contain_text(f"first {MARKUP}")
    expect(page.locator("img")).to_have_count(0)


def test_names_stay_text(report):
    page = report(f'"{MARKUP}":\n s_cbranch_scc1 "{MARKUP}"\n s_endpgm\n', "--target", "gfx942")
    expect(page.locator("h1")).to_contain_text(MARKUP)
    expect(page.locator("#graph .current")).to_contain_text(MARKUP)
    expect(page.locator("img")).to_have_count(0)


def test_an_address_names_a_line_even_a_hidden_one(report):
    expect(cursor(report(LOOP, fragment="#0:6"))).to_contain_text(".reg .pred more;")


def test_the_colours_follow_the_system(report):
    page = report(LOOP)
    expect(page.locator("#code")).to_have_css("background-color", "rgb(255, 255, 255)")
    page.emulate_media(color_scheme="dark")
    expect(page.locator("#code")).to_have_css("background-color", "rgb(21, 24, 29)")


def test_400_kernels_are_sorted_filtered_and_drawn_only_in_view(report):
    def kernel(number):
        body = "mov.u32 n, 1;\n" * (20_000 if number == 250 else number % 7)
        return f".entry k{number}() {{\n.reg .u32 n;\n{body}ret;\n}}\n"

    page = report(HEADER + "".join(map(kernel, range(400))))
    names = page.locator("tbody a")
    expect(names).to_have_count(400)
    expect(page.locator(".row")).to_have_count(0)
    page.get_by_role("button", name="instructions").click()
    expect(names.first).to_have_text("k250")
    page.keyboard.type("/k25")
    expect(names).to_have_count(11)
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("k250")
    page.keyboard.press("End")
    expect(cursor(page)).to_have_text("ret;")
    expect(cursor(page)).to_be_in_viewport()
    assert page.locator(".row").count() < 200
    page.keyboard.press("Escape")
    expect(names.first).to_be_focused()
    page.goto(page.url.split("#")[0] + "#398")
    expect(page.locator("h1")).to_have_text("k398")
    expect(page.locator("#rows .opcode")).to_have_count(398 % 7 + 1)
    expect(page.locator("#graph")).to_contain_text("one block")
