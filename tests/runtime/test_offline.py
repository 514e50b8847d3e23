"""A site works with its server stopped, and updates whole."""

import json
import re
import socket
import subprocess
import sys
import time

import pytest
from playwright.sync_api import expect
from static_host import Host

TABLES = ("weather", "loot", "mishap", "omen", "rumour", "trap")


def rules(word, tables=TABLES):
    table = "entries:\n- {{id: {0}, summary: 'See [[loot]].', dice: D6, rows: {{1-6: {{name: {1} {0}}}}}}}"
    return {f"data/{name}.yaml": table.format(name, word) for name in tables}


@pytest.fixture
def host(tmp_path, scratch):
    host = Host(tmp_path / "www")
    host.publish(scratch.write(rules("Old")))
    yield host
    host.stop()


@pytest.fixture
def keep(visit):
    """`keep(address)` visits a page and waits until its site is saved. A stopped server is no fault here."""
    pages = []

    def open_page(address, **options):
        pages.append(visit(address, service_workers="allow", **options))
        expect(pages[-1].get_by_text("Ready offline")).to_be_visible()
        return pages[-1]

    yield open_page
    for page in pages:
        page.complaints[:] = [line for line in page.complaints if "fetching the script" not in line]


def assert_rolls(page, address, result):
    page.goto(address)
    page.get_by_role("button", name="Roll ").click()
    expect(page.get_by_role("status").filter(has_text=result)).to_be_visible()
    expect(page.get_by_role("row").filter(has_text=result)).to_be_visible()


def test_after_one_visit_all_works_with_the_server_stopped(host, keep, scratch):
    address = f"{host.address}our%20club/"
    settings = f"{(scratch.root / 'mkdocs.yml').read_text()}site_url: {address}"
    host.publish(
        scratch.write({"mkdocs.yml": settings, "content/café (notes) 100%.md": "# Notes\n\nSee [[omen]]."}), "our club"
    )
    page = keep(address, phone=True)
    assert not [path for path in host.requests if "/r/" in path or "/local/" in path]
    host.stop()

    assert_rolls(page, f"{address}r/trap--old-trap.html?house=", "Old trap")
    expect(page).to_have_url(f"{address}trap.html?house=#trap--old-trap")
    expect(page.get_by_text("Ready offline")).to_be_visible()
    page.goto(f"{address}r/%E0.html")
    expect(page).to_have_title(re.compile("Not found"))
    page.goto(address)
    page.get_by_role("link", name="Notes").locator("visible=true").first.tap()
    page.get_by_role("article").get_by_role("link", name="Omen").tap()
    expect(page.get_by_text("Old omen")).to_be_visible()
    page.goto(address)
    page.get_by_role("button", name="Search").tap()
    page.keyboard.type("rumor")
    expect(page.get_by_role("dialog")).to_contain_text("Rumour")
    page.keyboard.press("Enter")
    expect(page).to_have_url(f"{address}rumour.html#rumour")


def test_progress_shows_and_the_first_roll_does_not_wait_for_it(host, visit):
    watch = """new MutationObserver(() => { window.sawProgress ||= !!document.querySelector("progress") })
        .observe(document, {childList: true, subtree: true})"""
    page = visit(f"{host.address}loot.html", service_workers="allow", before=watch)
    expect(page.get_by_text("Ready offline")).to_be_in_viewport()
    assert page.evaluate("sawProgress")
    assert host.requests.index("/assets/rollbook/pyodide/python.bin") < host.requests.index("/sw.js")

    session = page.context.new_cdp_session(page)
    manifest = session.send("Page.getAppManifest")
    assert manifest["errors"] == []
    for icon in json.loads(manifest["data"])["icons"]:
        size = "async src => { const i = new Image(); i.src = src; await i.decode(); return `${i.width}x${i.height}` }"
        assert page.evaluate(size, icon["src"]) == icon["sizes"]


def test_an_update_fetches_what_changed_and_switches_every_tab(host, keep, scratch):
    page = keep(f"{host.address}loot.html")
    other = page.context.new_page()
    other.goto(f"{host.address}trap.html")
    host.publish(scratch.write(rules("New", ["loot", "trap"])))
    host.requests.clear()

    page.reload()
    expect(page.get_by_text("A new version is ready")).to_be_in_viewport()
    assert "/loot.html" in host.requests
    assert not [path for path in host.requests if "weather" in path or "pyodide" in path or path.endswith("page.js")]
    host.stop()
    assert_rolls(page, page.url, "Old loot")

    page.get_by_role("button", name="Update").click()
    expect(page.get_by_text("New loot")).to_be_visible()
    expect(other.get_by_text("New trap")).to_be_visible()
    assert_rolls(page, page.url, "New loot")
    stored = page.evaluate("async () => (await (await caches.open((await caches.keys())[0])).keys()).map(r => r.url)")
    assert len(stored) == len({url.partition("?")[0] for url in stored})


@pytest.mark.parametrize("fault", ["cut off", "half published"])
def test_an_interrupted_update_leaves_the_old_version_then_resumes(host, keep, scratch, fault):
    page = keep(f"{host.address}loot.html")
    old_omen = (host.folder / "omen.html").read_bytes()
    host.publish(scratch.write(rules("New")))
    if fault == "cut off":
        host.cut = ("/omen.html",)
    else:
        (host.folder / "omen.html").write_bytes(old_omen)
    ending = page.evaluate("""async () => {
        const registration = await navigator.serviceWorker.getRegistration();
        const worker = (await registration.update()).installing;
        return new Promise(resolve => worker.addEventListener("statechange", () => resolve(worker.state)));
    }""")
    assert ending == "redundant"
    assert_rolls(page, f"{host.address}loot.html", "Old loot")
    expect(page.get_by_text("Ready offline")).to_have_text("Ready offline")

    host.cut = ()
    host.publish(scratch)
    host.requests.clear()
    page.reload()
    page.get_by_role("button", name="Update").click()
    expect(page.get_by_text("New loot")).to_be_visible()
    assert "/assets/rollbook/rules/0.js" not in host.requests
    host.stop()
    assert_rolls(page, f"{host.address}omen.html", "New omen")
    page.complaints.clear()


def test_a_first_download_that_fails_says_so_and_lost_files_are_replaced(host, visit):
    host.cut = ("/omen.html",)
    page = visit(host.address, service_workers="allow")
    expect(page.get_by_text("the download did not finish")).to_be_visible()
    expect(page.get_by_text("Ready offline")).to_have_count(0)

    host.cut = ()
    page.reload()
    expect(page.get_by_text("Ready offline")).to_be_visible()
    page.evaluate("async () => caches.delete((await caches.keys())[0])")
    page.reload()
    expect(page.get_by_text("Ready offline")).to_be_visible()
    host.stop()
    assert_rolls(page, f"{host.address}omen.html", "Old omen")
    page.complaints.clear()


def test_a_full_device_is_told_and_the_site_goes_on(host, visit):
    page = visit(f"{host.address}mark.svg", service_workers="allow")
    quota = {"origin": host.address.rstrip("/"), "quotaSize": 500_000}
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    assert_rolls(page, f"{host.address}loot.html", "Old loot")
    expect(page.get_by_text("out of space")).to_be_visible()
    page.complaints.clear()


def test_a_site_inside_another_shares_nothing_with_it(host, keep, scratch):
    host.publish(scratch.write(rules("Inner")), "club")
    page = keep(f"{host.address}loot.html")
    page.get_by_role("button", name="Pin").first.click()
    page.goto(f"{host.address}club/reader/pinned.html")
    expect(page.get_by_text("Ready offline")).to_be_visible()
    expect(page.get_by_role("article")).not_to_contain_text("loot")
    host.stop()

    assert_rolls(page, f"{host.address}club/r/loot.html", "Inner loot")
    assert_rolls(page, f"{host.address}r/loot.html", "Old loot")
    page.goto(f"{host.address}reader/pinned.html")
    expect(page.get_by_role("article")).to_contain_text("Old loot")


def test_serve_shows_no_stale_page_even_with_an_old_worker_on_its_port(host, keep, scratch):
    page = keep(f"{host.address}loot.html")
    page.goto("about:blank")
    host.stop()
    scratch.write(rules("New"))
    command = [sys.executable, "-m", "rollbook", "serve", "--dev-addr", f"127.0.0.1:{host.server_port}"]
    with subprocess.Popen(command, cwd=scratch.root, stderr=subprocess.DEVNULL) as server:
        try:
            while not is_listening(host.server_port):
                assert server.poll() is None
                time.sleep(0.1)
            page.goto(f"{host.address}loot.html#loot")
            assert "New loot" in page.content()
            assert_rolls(page, page.url, "New loot")
            assert page.url.endswith("#loot")
            assert page.evaluate("async () => [await caches.keys(), navigator.serviceWorker.controller]") == [[], None]
            page.close()
        finally:
            server.terminate()
    page.complaints.clear()


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
