"""`--html` in a real browser, and `--dot`."""

import re
import shutil
import subprocess

import pytest
from benchmarks.ordinary import shader
from playwright.sync_api import sync_playwright
from support.oracles import program, tool

import spvbackend

NAME = r"<b>\22&amp;</script>\5C"
TEXT = shader(f"""  br label %"{NAME}"
"{NAME}":
  %n = phi i32 [ %id, %entry ], [ %half, %"{NAME}" ]
  %half = lshr i32 %n, 1
  %more = icmp ugt i32 %half, 3
  br i1 %more, label %"{NAME}", label %done
done:
  %result = mul i32 %half, 5""")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    path = tmp_path_factory.mktemp("views")
    command = [*program("spv-llc"), "--html", "p.html", "--dot", "g.dot", "-filetype=null"]
    subprocess.run(command, input=TEXT.encode(), cwd=path, check=True)
    return path


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium")
    assert chromium, "this test needs chromium on PATH"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


def test_a_click_marks_a_value_in_every_column(folder, browser):
    with browser.new_page() as page:
        requests = []
        page.on("request", lambda request: requests.append(request.url))
        page.goto((folder / "p.html").as_uri())
        columns = page.locator("section").first.locator("details")
        assert columns.count() > 8
        assert columns.last.locator("summary").inner_text().strip() == "SPIR-V"
        assert "OpLoopMerge" in columns.last.inner_text()
        left, right = columns.first.bounding_box(), columns.last.bounding_box()
        assert left["y"] == right["y"] and left["x"] < right["x"]
        page.locator(".value", has_text="%half").first.click()
        assert set(page.locator(".marked").all_text_contents()) == {"%half"}
        assert all(column.locator(".marked").count() >= 3 for column in columns.all()[:-1])
        page.locator(".value", has_text="%more").first.click()
        assert set(page.locator(".marked").all_text_contents()) == {"%more"}
        assert NAME in columns.first.inner_text() and page.locator("b").count() == 0
        assert len(requests) == 1


def test_changes_are_marked_and_several_passes_fit(folder, browser):
    with browser.new_page(viewport={"width": 1280, "height": 720}) as page:
        page.goto((folder / "p.html").as_uri())
        opened = page.locator("section").first.locator("details[open]")
        boxes = [column.bounding_box() for column in opened.all()]
        assert sum(box["x"] + box["width"] <= 1280 for box in boxes) >= 4
        changed = opened.filter(has_text="structurize").locator(".changed").all_text_contents()
        assert any("loop.merge" in line for line in changed)
        assert not any("lshr" in line for line in changed)
        assert "OpEntryPoint" in page.locator("section").last.inner_text()


@pytest.mark.parametrize("trace", [False, True])
def test_a_result_shows_the_page_in_a_notebook(browser, trace):
    with browser.new_page() as page:
        page.set_content(spvbackend.compile(TEXT, trace=trace)._repr_html_())
        text = page.frame_locator("iframe").locator("body").inner_text()
        assert "OpEntryPoint" in text
        assert ("structurize" in text) == trace
        assert page.locator("style, script").count() == 0


def test_graphviz_draws_the_constructs(folder):
    drawn = subprocess.run([tool("dot"), "-Tsvg", folder / "g.dot"], capture_output=True, text=True)
    texts = re.findall(r"<text[^>]*>([^<]*)</text>", drawn.stdout)
    assert {"loop header", "merge", "continue", "true", "false"} <= set(texts), drawn.stderr
    assert any("&lt;b&gt;" in text and "&amp;amp;" in text for text in texts)
