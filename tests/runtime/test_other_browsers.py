"""The real site reads, searches, toggles and rolls in Firefox and WebKitGTK, over HTTP and from file://."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common.exceptions import NoSuchElementException, StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait
from static_host import Host

# Selenium's class for WebKitGTK calls a deprecated part of Selenium.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning")


def program(*names):
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    return (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{names[0]} is not installed")


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    # The driver would otherwise let files read each other, as no reader's Firefox does.
    options.set_preference("security.fileuri.strict_origin_policy", True)
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit():
    path = program("WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as screen:
        try:
            service = webdriver.WebKitGTKService(
                path, env=os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            )
            with webdriver.WebKitGTK(options, service) as driver:
                yield driver
        finally:
            screen.terminate()


@pytest.fixture(scope="module", params=[firefox, webkit])
def driver(request):
    with request.param() as driver:
        yield driver


def wait(driver, condition):
    ignored = (NoSuchElementException, StaleElementReferenceException)
    return WebDriverWait(driver, 40, 0.1, ignored).until(lambda _: condition())


def shown(driver, selector, text=""):
    script = """return [...document.querySelectorAll(arguments[0])]
        .find(element => element.getClientRects().length && element.innerText.includes(arguments[1]))"""
    return wait(driver, lambda: driver.execute_script(script, selector, text))


def press(driver, selector, text=""):
    element = shown(driver, selector, text)
    driver.execute_script("arguments[0].scrollIntoView({block: 'center', behavior: 'instant'})", element)
    element.click()


@pytest.mark.parametrize("scheme", ["http", "file"])
def test_a_reader_reads_searches_toggles_and_rolls(driver, real_site, real_book, serve, scheme):
    root = serve(real_site) if scheme == "http" else f"{real_site.as_uri()}/"
    driver.get(f"{root}r/pinning.html")
    shown(driver, "#pinning", "Pinning")

    press(driver, "[data-settings]")
    press(driver, "dialog label", "N18")
    press(driver, "dialog label", real_book.header["sets"]["necrodamus"]["name"])
    press(driver, "dialog [aria-label=Close]")
    shown(driver, "[data-settings]", "N18 · Necrodamus")

    press(driver, "[data-search]")
    shown(driver, "dialog input").send_keys("vehicle lasting damage")
    shown(driver, "dialog [role=option], dialog [role=row], dialog li", "Lasting Damage")
    shown(driver, "dialog input").send_keys(Keys.ENTER)
    wait(driver, lambda: driver.current_url.endswith("#vehicle-lasting-damage"))
    shown(driver, "[data-settings]", "N18 · Necrodamus")

    shown(driver, "#vehicle-lasting-damage [name=given]").send_keys("1")
    press(driver, "#vehicle-lasting-damage button[aria-label^='Roll ']")
    shown(driver, "#vehicle-lasting-damage [role=status]", "Persistent Rattle")
    assert driver.find_elements(By.CLASS_NAME, "rb-error") == []


def test_a_link_rolls_with_the_server_stopped(driver, scratch, tmp_path):
    host = Host(tmp_path / "www")
    try:
        host.publish(scratch.write({"data/finds.yaml": "entries: [{id: loot, dice: D6, rows: {1-6: {name: A rope}}}]"}))
        driver.get(host.address)
        shown(driver, "footer", "Ready offline")
    finally:
        host.stop()
    driver.get(f"{host.address}r/loot.html")
    press(driver, "button[aria-label='Roll Loot']")
    shown(driver, "#loot [role=status]", "A rope")
    assert driver.current_url == f"{host.address}finds.html#loot"
