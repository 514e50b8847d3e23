"""What a build writes, and what it leaves alone."""

import re
import socket
import subprocess
import sys
import time
import zipfile
from html import unescape
from urllib.error import URLError
from urllib.parse import unquote, urljoin
from urllib.request import urlopen

import pytest

DATA = """
title: Weather
entries:
- id: sky
  name: Sky
  summary: 'What the sky does: see [[wind]].'
  dice: D6
  rows:
    1-3: {name: Clear}
    4-6: {name: Fog, text: 'Sight is {sight}".', values: {sight: 12}}
- {id: wind, summary: Blows.}
"""


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def project(scratch):
    return scratch.write({"data/rules/weather.yaml": DATA, "content/index.md": "# Home\n\nSee [[sky--fog]].\n"})


def mkdocs(project, *words):
    return subprocess.run([sys.executable, "-m", "mkdocs", *words], cwd=project.root, capture_output=True, text=True)


def test_data_makes_its_own_page_menu_item_and_links(project):
    site = project.build()
    home = (site / "index.html").read_text()
    assert '<a href="rules/weather.html#sky--fog" data-ref="sky--fog">Fog</a>' in home
    assert '<a href="rules/weather.html">Weather</a>' in home
    assert 'id="sky--fog"' in (site / "rules/weather.html").read_text()
    link = (site / "r/sky.html").read_text()
    assert '<meta property="og:title" content="Sky">' in link
    assert '<meta property="og:description" content="What the sky does: see Wind.">' in link


def test_a_page_that_places_an_entry_is_its_home(project):
    site = project.write({"content/a.md": '# Sky\n\n{{ entry("sky") }}\n\n{{ entry("wind", home=false) }}'}).build()
    assert "../a.html#sky" in (site / "r/sky.html").read_text()
    assert "../rules/weather.html#wind" in (site / "r/wind.html").read_text()
    assert (site / "a.html").read_text().count(' id="sky"') == 1


def test_a_project_overrides_and_adds_macros(project):
    macros = "{% macro source(about) %}<p>Ask us</p>{% endmacro %}{% macro shout(x) %}<b>{{ x }}!</b>{% endmacro %}"
    site = project.write({"macros/own.jinja": macros, "content/a.md": '{{ shout("<i>") }}'}).build()
    assert "<p>Ask us</p>" in (site / "rules/weather.html").read_text()
    assert "<b>&lt;i&gt;!</b>" in (site / "a.html").read_text()


def test_a_page_that_a_later_plugin_adds_is_built(project):
    hook = """
        from mkdocs.structure.files import File

        def on_files(files, config):
            files.append(File.generated(config, "added.md", content="# Added by a hook"))
        """
    project.write({"hook.py": hook, "mkdocs.yml": project.read("mkdocs.yml") + "hooks: [hook.py]\n"}).build()
    assert "Added by a hook" in project.article("added")


def test_mkdocs_and_the_command_build_the_same_bytes_and_so_does_the_archive(project):
    first = contents(project.build("--zip", "a.zip"))
    assert mkdocs(project, "build", "--strict", "--site-dir", "again").returncode == 0
    assert contents(project.root / "again") == first
    project.build("--zip", "b.zip")
    assert (project.root / "a.zip").read_bytes() == (project.root / "b.zip").read_bytes()
    with zipfile.ZipFile(project.root / "a.zip") as archive:
        assert {name: archive.read(name) for name in archive.namelist()} | {
            ".rollbook-site": first[".rollbook-site"]
        } == first


@pytest.mark.parametrize("broken", ["[[nothing]]", "[dead](nowhere.md)", "[dead](rules/weather.md#nowhere)"])
def test_a_failed_build_leaves_the_last_good_site_whole(project, broken):
    good = contents(project.build())
    project.write({"content/index.md": f"# Changed\n\n{broken}"})
    assert project.run("build", "--strict").code == 1
    assert mkdocs(project, "build", "--strict").returncode == 1
    assert contents(project.site) == good


def test_a_folder_that_rollbook_did_not_make_is_refused(project):
    project.write({"photos/cat.jpg": "cat"})
    assert "Rollbook did not make" in project.run("build", "--site-dir", "photos").err
    assert "Rollbook did not make" in mkdocs(project, "build", "--site-dir", "photos").stderr
    assert "not a zip archive" in project.run("build", "--zip", "photos/cat.jpg").err
    assert contents(project.root / "photos") == {"cat.jpg": b"cat"}


def test_a_rebuild_removes_only_its_own_stale_files(project):
    project.write({"content/old/page.md": "# Old"}).build()
    project.write({"site/CNAME": "rules.example"})
    (project.root / "content/old/page.md").unlink()
    site = project.build()
    assert not (site / "old").exists()
    assert (site / "CNAME").read_text() == "rules.example"


def test_a_published_id_cannot_be_lost_and_a_renamed_one_forwards(project):
    assert project.run("check", "--record").code == 0
    renamed = DATA.replace("id: sky\n  name: Sky", "id: heavens\n  name: Heavens")
    project.write({"data/rules/weather.yaml": renamed, "content/index.md": "# Home"})
    assert 'published-ids.txt:1: the published id "sky" is gone' in project.run("check").err
    site = project.write({"data/rules/weather.yaml": renamed.replace("name: Heavens", "former_ids: sky")}).build()
    assert "weather.html#heavens--fog" in (site / "r/sky--fog.html").read_text()


def test_the_real_site_has_recorded_its_ids(real_site, request):
    recorded = (request.config.rootpath / "published-ids.txt").read_text().split()
    assert sorted(path.stem for path in real_site.glob("r/*.html")) == recorded


def test_every_link_of_the_real_site_lands(real_site):
    pages = {path.as_uri(): path.read_text() for path in real_site.rglob("*.html") if path.name != "404.html"}
    ids = {url: re.findall(r' id="([^"]*)"', html) for url, html in pages.items()}
    files = {unquote(path.as_uri()) for path in real_site.rglob("*")}
    for url, html in pages.items():
        assert len(ids[url]) == len(set(ids[url])), url
        for written in set(re.findall(r'(?:href|src)="(?!https:|data:)([^"]*)"', html)):
            page, _, anchor = urljoin(url, unescape(written)).partition("#")
            assert unquote(page.partition("?")[0]) in files, (url, written)
            assert not anchor or anchor in ids[page.partition("?")[0]], (url, written)


def test_serving_rebuilds_on_each_kind_of_edit_to_what_a_clean_build_gives(project):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{probe.getsockname()[1]}"

    def article_once_it_has(words):
        for _ in range(300):
            try:
                with urlopen(f"http://{address}/rules/weather.html") as response:
                    if words in (html := response.read().decode()):
                        return re.search("<article.*</article>", html, re.DOTALL)[0]
            except URLError:
                pass
            time.sleep(0.1)
        pytest.fail(f"{words} never showed")

    project.write({"macros/own.jinja": ""})
    with subprocess.Popen([sys.executable, "-m", "rollbook", "serve", "-a", address], cwd=project.root) as server:
        try:
            article_once_it_has("Blows.")
            for words, edit in {
                ">Gale</a>": {"data/rules/weather.yaml": DATA.replace("id: wind,", "id: wind, name: Gale,")},
                "Our notes": {"content/rules/weather.md": "# Weather\n\nOur notes"},
                "Ask us": {"macros/own.jinja": "{% macro source(about) %}Ask us{% endmacro %}"},
            }.items():
                project.write(edit)
                assert article_once_it_has(words) in (project.build() / "rules/weather.html").read_text()
        finally:
            server.terminate()
