"""When Python cannot start, the reader is told why, and a later tap tries again."""

import os
import time

import pytest
from playwright.sync_api import expect

RULES = {"data/loot.yaml": "entries: [{id: loot, dice: D6, rows: {1-6: {name: A rope}}}]"}
NO_WORKERS = (
    "window.Worker = class { constructor() { throw new DOMException('workers are blocked', 'SecurityError') } }"
)


def tap_roll(page):
    page.get_by_role("button", name="Roll Loot").click()
    return page.get_by_role("article").get_by_role("status")


@pytest.mark.parametrize(
    ("name", "damage", "reason"),
    [
        ("python.bin", None, "python.bin is missing"),
        ("python.bin", lambda content: content[:100_000], "The dice could not start"),
        ("worker.js", None, "worker is missing"),
        ("worker.js", lambda content: b"delete self.WebAssembly;" + content, "WebAssembly turned off"),
        ("local/engine.bin.js", None, "engine.bin.js could not be loaded"),
    ],
)
def test_a_broken_runtime_is_reported_until_it_is_mended(scratch, serve, visit, name, damage, reason):
    site = scratch.write(RULES).build()
    path = site / "assets/rollbook/pyodide" / name
    content = path.read_bytes()
    path.write_bytes(damage(content)) if damage else path.unlink()
    page = visit(site / "loot.html" if name.startswith("local/") else f"{serve(site)}loot.html")
    expect(tap_roll(page)).to_contain_text(reason)

    path.write_bytes(content)
    # The server tells versions apart only to the second.
    os.utime(path, (time.time() + 5,) * 2)
    expect(tap_roll(page)).to_contain_text("A rope")
    page.complaints[:] = [line for line in page.complaints if "Failed to load resource" not in line]


def test_blocked_workers_are_reported(scratch, visit):
    page = visit(scratch.write(RULES).build() / "loot.html", before=NO_WORKERS)
    expect(tap_roll(page)).to_contain_text("workers are blocked")


def test_a_stalled_download_does_not_hang_a_roll(scratch, serve, visit):
    site = scratch.write(RULES).build()
    (site / "assets/rollbook/pyodide/worker.js").write_text("")
    page = visit(f"{serve(site)}index.html")
    page.clock.install()
    page.goto(page.url.replace("index", "loot"))
    result = tap_roll(page)
    page.clock.fast_forward("01:00")
    expect(result).to_contain_text("stalled")


@pytest.mark.parametrize(("end", "starts"), [("#loot", True), ("#loot--a-rope", True), ("#other", False), ("", False)])
def test_a_link_to_a_table_starts_python_before_the_pages_script(scratch, serve, visit, end, starts):
    site = scratch.write(RULES).build()
    (site / "assets/rollbook/page.js").write_text("")
    page = visit(
        f"{serve(site)}loot.html{end}",
        before="window.Worker = class extends EventTarget { postMessage() { window.asked = true } }",
    )
    assert page.evaluate("Boolean(window.asked)") == starts
