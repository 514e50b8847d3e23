"""The MkDocs plugin, and the only module that imports MkDocs. The work itself is in `rollbook.site`."""

import logging
import re
import shutil
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from html import unescape
from pathlib import Path
from typing import Any, Literal, NamedTuple

from jinja2 import BytecodeCache, ChoiceLoader, Environment, FileSystemLoader
from jinja2.bccache import Bucket
from markupsafe import Markup
from mkdocs.commands import build, serve
from mkdocs.config import load_config
from mkdocs.config.base import LegacyConfig
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException, PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure import StructureItem
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import Link, Navigation, Section
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import TableOfContents
from mkdocs.utils import CountHandler, get_theme_dir

from rollbook.faults import Fault, Faults, Place
from rollbook.site import collector, finishing, markup, menu, publisher
from rollbook.site.builder import Identity, Site
from rollbook.site.offline import offline_files
from rollbook.site.search import Indexer
from rollbook.site.workers import meanwhile
from rollbook.source.files import OWN_FOLDERS, PACKAGE
from rollbook.source.memory import Memory
from rollbook.source.mkdocs_messages import located
from rollbook.source.schema import refresh_schema

_LOG = logging.getLogger("mkdocs")
_EXTENSIONS = (
    *("toc", "tables", "fenced_code", "admonition", "attr_list", "footnotes", "md_in_html", "sane_lists"),
    *("pymdownx.details", "pymdownx.superfences", "pymdownx.tabbed"),
)


class _Converted(NamedTuple):
    """What `Page.render` works out, in a form that can cross between processes and builds."""

    markdown: str
    html: str
    title: str
    toc: TableOfContents
    anchors: set[str]
    links: dict[str, dict[str, str]]


class _RememberedPage(Page):
    """Converting Markdown is most of a build, so a page does it only if its text is new."""

    converted: _Converted | None = None

    def render(self, config: MkDocsConfig, files: Files) -> None:
        done = self.converted
        if done and done.markdown == self.markdown:
            self.content, self.toc, self.present_anchor_ids = done.html, done.toc, set(done.anchors)
            linked = ((files.get_file_from_path(key), anchors) for key, anchors in done.links.items())
            self.links_to_anchors = {file: anchors for file, anchors in linked if file}
        else:
            with _counting() as complaints, _as_plugin_error():
                try:
                    super().render(config, files)
                except RecursionError:
                    place = Place(f"content/{self.file.src_uri}")
                    raise Faults([Fault("this page nests its blocks too deeply to be read", place)]) from None
            links = {file.src_uri: anchors for file, anchors in (self.links_to_anchors or {}).items()}
            anchors = set(self.present_anchor_ids or ())
            done = _Converted(
                self.markdown or "", self.content or "", unescape(self.title or ""), self.toc, anchors, links
            )
            # A page with complaints is converted on every build, so that they are made every time.
            self.converted = None if complaints.get_counts() else done
        self.title = done.title


class _CompiledTemplates(BytecodeCache):
    """Keeps the theme's templates from one rebuild to the next. Jinja drops one whose source has changed."""

    def __init__(self) -> None:
        self._kept: dict[str, bytes] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(self._kept.get(bucket.key, b""))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._kept[bucket.key] = bucket.bytecode_to_string()


@contextmanager
def _counting() -> Iterator[CountHandler]:
    counter = CountHandler()
    counter.setLevel(logging.WARNING)
    _LOG.addHandler(counter)
    try:
        yield counter
    finally:
        _LOG.removeHandler(counter)


@contextmanager
def _as_plugin_error() -> Iterator[None]:
    try:
        yield
    except Faults as faults:
        raise PluginError(f"Rollbook found these faults:\n{faults}") from faults


class RollbookPlugin(BasePlugin[LegacyConfig]):  # type: ignore[no-untyped-call]
    """It has no options: settings are in data/, where `rollbook roll` can read them without MkDocs."""

    def __init__(self) -> None:
        self.site: Site
        self.files: dict[str, bytes] = {}
        """The last good site."""
        self._serving = False
        self._memory = Memory()
        self._indexer = Indexer()
        self._templates = _CompiledTemplates()
        self._converted: dict[str, _Converted] = {}
        self._conversion_setting: object = None
        self._staging: Path | None = None
        self._warnings = CountHandler()

    def on_startup(self, *, command: Literal["build", "gh-deploy", "serve"], dirty: bool) -> None:
        # Having this event keeps the plugin, and so its memory, from one rebuild to the next.
        self._serving = command == "serve"

    @event_priority(100)
    def on_config(self, config: MkDocsConfig) -> None:
        root = Path(config.config_file_path).parent
        collector.pause()
        with _as_plugin_error():
            _check_settings(config, root)
            publisher.check_folder(Path(config.site_dir))
            refresh_schema(root)
            identity = Identity(config.site_name, config.site_url or "", config.theme["language"], self._serving)
            self.site = Site(root, identity, self._memory)
        for warning in self.site.project.warnings:
            print(f"warning: {warning}", file=sys.stderr)
        _adapt_settings(config)
        # MkDocs would walk Material's 14,000 icons in search of files to copy. Its templates return in `on_env`.
        self._material = Path(get_theme_dir("material"))
        config.theme.dirs = [folder for folder in config.theme.dirs if Path(folder) != self._material]
        # MkDocs empties its folder first. It gets a scratch one, so that a failed build harms nothing.
        self._destination = Path(config.site_dir)
        self._staging = Path(tempfile.mkdtemp(prefix="rollbook-"))
        config.site_dir = str(self._staging)
        self._warnings = CountHandler()
        self._warnings.setLevel(logging.WARNING)
        _LOG.addHandler(self._warnings)

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        # Of Material's own files the site needs this one: Rollbook brings its own scripts and colours.
        for path in self._material.glob("assets/stylesheets/main.*.css"):
            name = path.relative_to(self._material).as_posix()
            if files.get_file_from_path(name) is None:
                files.append(File(name, str(self._material), config.site_dir, use_directory_urls=False))
        for key, draft in self.site.drafts.items():
            if (found := files.get_file_from_path(key)) is None:
                files.append(found := File.generated(config, key, content=""))
            # The blank line stops MkDocs reading an opening "Word: text" as metadata.
            found.content_string = "\n" + draft.markdown
        for file in files.documentation_pages():
            _RememberedPage(None, file, config)
        return files

    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        built = [file for file in files.documentation_pages() if isinstance(file.page, _RememberedPage)]
        self._pages = {file.src_uri: file.page for file in built if isinstance(file.page, _RememberedPage)}
        self._nav = nav
        # A conversion depends on which files there are. An unknown extension might read anything.
        setting = (
            [(file.src_uri, file.inclusion) for file in files],
            repr(config.mdx_configs),
            repr(config.validation),
        )
        if setting != self._conversion_setting or set(config.markdown_extensions) - set(_EXTENSIONS):
            self._converted = {}
        self._conversion_setting = setting

        def convert(key: str) -> _Converted | None:
            logging.getLogger().handlers = _LOG.handlers = [logging.NullHandler()]
            self._pages[key].read_source(config)
            # A page that fails is converted again in the main process, which reports it.
            with suppress(PluginError):
                self._pages[key].render(config, files)
            return self._pages[key].converted

        new = [key for key in self._pages if key not in self._converted]
        with meanwhile(convert, new, per_process=12) as results, _as_plugin_error():
            self.site.locate({file.src_uri: file.url for file in built})
        for key, page in self._pages.items():
            page.converted = results.get(key) or self._converted.get(key)

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        """Every page has its title by now."""
        site = self.site
        self._converted = {key: page.converted for key, page in self._pages.items() if page.converted}
        items = {}
        for key, page in self._pages.items():
            draft = site.drafts.get(key)
            if draft:
                page.meta = {**draft.meta, **page.meta}
                page.title = draft.title or page.title
            if key in site.listed:
                items[key] = (site.drafts[key].order, menu.Item(page.title or "", page.url))
        tree = (
            _menu_items(self._nav.items, config.nav) if config.nav else menu.from_folders(items, site.project.sections)
        )
        self._menu = menu.Menu(tree)
        whole_menu = self._menu.whole()
        finished = {}
        for key, page in self._pages.items():
            finished[page.url] = whole = site.finish(key, page.content or "", page.title or "", whole_menu)
            page.content = whole.html
            page.present_anchor_ids = {*(page.present_anchor_ids or ()), *whole.ids}
        env.loader = ChoiceLoader([*filter(None, [env.loader]), FileSystemLoader(self._material)])
        env.bytecode_cache = self._templates
        env.globals |= {
            "rollbook": site.project.site,
            "rollbook_edition": site.project.header["editions"][site.project.header["edition"]]["short"],
            "rollbook_menu": lambda url: Markup(self._menu.around(url)),
            # A later plugin may add pages of its own.
            "rollbook_page": lambda page: finished.get(page.url) or finishing.surveyed(page.content),
        }

    def on_post_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> str:
        return markup.resolve(output, "../" * page.url.count("/"), self.site.address_of)

    def on_post_template(self, output_content: str, /, *, template_name: str, config: MkDocsConfig) -> str:
        return markup.resolve(output_content, "../" * template_name.count("/"), self.site.address_of)

    @event_priority(-100)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        staging = Path(config.site_dir)
        try:
            if config.strict and self._warnings.get_counts():
                return
            built = (path for path in sorted(staging.rglob("*")) if path.is_file())
            with _as_plugin_error():
                files = {path.relative_to(staging).as_posix(): path.read_bytes() for path in built}
                own = self.site.files(self._indexer)
                if taken := files.keys() & own.keys():
                    message = "Rollbook makes a file at this address; rename the one in content/ that gives it too"
                    raise Faults(Fault(message, Place(name)) for name in taken)
                files |= own
                files |= offline_files(files, self.site)
            publisher.publish(files, self._destination, self.files if self._serving else {})
            self.files = files
            if not self._serving:
                # MkDocs has named only the scratch folder.
                _LOG.info(f"The site is in {self._destination}")
        finally:
            self._tidy_up()
            config.site_dir = str(self._destination)

    def on_build_error(self, *, error: Exception) -> None:
        self._tidy_up()

    def _tidy_up(self) -> None:
        collector.resume(serving=self._serving)
        _LOG.removeHandler(self._warnings)
        if self._staging:
            shutil.rmtree(self._staging)
        self._staging = None

    def on_serve(self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: Any) -> None:
        for folder in (self.site.root / "data", self.site.root / "macros"):
            if folder.is_dir():
                server.watch(str(folder))


def _check_settings(config: MkDocsConfig, root: Path) -> None:
    place = Place(Path(config.config_file_path).name)
    faults = []
    if Path(config.docs_dir).resolve() != (root / "content").resolve():
        faults.append(Fault("Rollbook reads pages from content/; add the line docs_dir: content", place))
    if config.theme.name != "material":
        faults.append(Fault("Rollbook builds on Material; add the line theme: material", place))
    if any(Path(config.site_dir).resolve().is_relative_to((root / name).resolve()) for name in OWN_FOLDERS):
        faults.append(Fault("this is among the project's sources; choose another folder", Place(config.site_dir)))
    if faults:
        raise Faults(faults)


def _adapt_settings(config: MkDocsConfig) -> None:
    # A folder's address does not open its index page from file://.
    config.use_directory_urls = False
    # Material would fetch its fonts from another host.
    config.theme["font"] = False
    config.theme["palette"] = None
    if config.theme["favicon"] == "assets/images/favicon.png":
        config.theme["favicon"] = "mark.svg"
    config.theme.dirs.insert(1 if config.theme.custom_dir else 0, str(PACKAGE / "theme"))
    # The sitemap holds the day's date, and two builds of one input must be identical.
    config.theme.static_templates.discard("sitemap.xml")
    config.markdown_extensions += [name for name in _EXTENSIONS if name not in config.markdown_extensions]
    config.mdx_configs["pymdownx.tabbed"] = {**config.mdx_configs.get("pymdownx.tabbed", {}), "alternate_style": True}
    config.validation.links.anchors = max(config.validation.links.anchors, logging.WARNING)


def _menu_items(items: Sequence[StructureItem], written: Any) -> list[menu.Item]:
    """A menu that mkdocs.yml spells out, whose titles stand."""
    found = []
    for item, line in zip(items, written, strict=False):
        title, inner = next(iter(line.items())) if isinstance(line, dict) else (None, None)
        if isinstance(item, Section):
            found.append(menu.Item(item.title, children=_menu_items(item.children, inner or ())))
        elif isinstance(item, Page | Link):
            found.append(menu.Item(str(title or item.title), item.url))
    return found


class _Wording(logging.Formatter):
    def __init__(self, settings: Path) -> None:
        super().__init__()
        self._settings = settings

    def format(self, record: logging.LogRecord) -> str:
        return "warning: " * (record.levelno == logging.WARNING) + str(located(super().format(record), self._settings))


@contextmanager
def _command(settings: Path, *, serving: bool = False) -> Iterator[None]:
    """MkDocs' messages go to the terminal, and its errors become Rollbook's."""
    handler = logging.StreamHandler()
    handler.setFormatter(_Wording(settings))
    if serving:
        _LOG.setLevel(logging.INFO)
    else:
        handler.setLevel(logging.WARNING)
        # Faults are raised as well as logged, and are shown once.
        handler.addFilter(lambda record: not re.match("Rollbook found|Error reading page .*:$", str(record.msg)))
    _LOG.addHandler(handler)
    try:
        yield
    except MkDocsException as error:
        cause = not serving and error.__context__ and error.__context__.__cause__
        raise (cause if isinstance(cause, Faults) else Faults([located(error.format_message(), settings)])) from None
    finally:
        _LOG.removeHandler(handler)


def build_site(settings: Path, site_dir: Path | None, *, strict: bool = False) -> tuple[RollbookPlugin, Path]:
    """The plugin after a good build, and the folder that holds the site."""
    with _command(settings):
        config = load_config(
            str(settings), site_dir=str(site_dir.resolve()) if site_dir else None, strict=strict or None
        )
        plugin = config.plugins.get("rollbook")
        if not isinstance(plugin, RollbookPlugin):
            raise Faults([Fault("add the line plugins: [rollbook]", Place(settings.name))])
        config.plugins.on_startup(command="build", dirty=False)
        try:
            build.build(config)
        finally:
            config.plugins.on_shutdown()
    return plugin, Path(config.site_dir)


def serve_site(settings: Path, address: str | None, *, open_browser: bool) -> None:
    with _command(settings, serving=True):
        serve.serve(str(settings), dev_addr=address, open_in_browser=open_browser)
