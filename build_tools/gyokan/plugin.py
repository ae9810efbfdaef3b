"""The only module that knows MkDocs: it wires the checker and the site into MkDocs' events."""

import logging
import os
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from jinja2 import Environment
from mkdocs.commands import build as mkdocs_build
from mkdocs.config import Config, config_options, load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort, MkDocsException, PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files, InclusionLevel, get_files, set_exclusions
from mkdocs.structure.nav import Navigation, Section, get_navigation
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import TableOfContents
from mkdocs.theme import Theme
from mkdocs.utils import CountHandler, write_file
from mkdocs.utils.templates import TemplateContext

from gyokan.diagnostics import Diagnostic, InputError, Location
from gyokan.report.progress import progress_bar
from gyokan.report.results import print_results
from gyokan.report.text import print_diagnostics
from gyokan.site import prose
from gyokan.site.pages import (
    ASSETS,
    QUIZ,
    SEARCH_INDEX,
    STYLESHEET,
    Rendered,
    Settings,
    Site,
    Written,
)
from gyokan.site.press import Press
from gyokan.site.repository import Repository
from gyokan.site.staging import Staging
from gyokan.site.typesetter import FONTS
from gyokan.spec.discovery import DERIVATIONS
from gyokan.spec.links import refuse_link_out
from gyokan.spec.source import read_text
from gyokan.spec.text import Text

_THEME = Path(prose.__file__).parent / "theme"
# Material's script asks other hosts for things, and our pages need nothing that it does.
_UNUSED_ASSETS = ("assets/javascripts/", "assets/stylesheets/palette", "assets/images/favicon")
_QUIZZES_AHEAD = 8  # the workers find choices for these while this process typesets
_FAILED = "Nothing was published: the last good site is as it was."


class Options(Config):  # type: ignore[no-untyped-call]
    derivations = config_options.Type(str, default=str(DERIVATIONS))
    jobs = config_options.Optional(config_options.Type(int))
    cache = config_options.Type(bool, default=True)


class GyokanPlugin(BasePlugin[Options]):  # type: ignore[no-untyped-call]
    site: Site

    def __init__(self) -> None:
        self._cleanup = ExitStack()

    def on_config(self, config: MkDocsConfig) -> MkDocsConfig:
        if config.theme.name != "material":
            config.theme = Theme("material", custom_dir=config.theme.custom_dir)
        config.theme.dirs.insert(1 if config.theme.custom_dir else 0, str(_THEME))
        config.theme["palette"] = None
        config.theme["features"] = []
        if config.theme["favicon"] == "assets/images/favicon.png":
            config.theme["favicon"] = f"{ASSETS}icon.svg"
        config.use_directory_urls = True
        config.markdown_extensions += [*prose.extensions(), "pymdownx.superfences"]
        return config

    @event_priority(100)
    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        press = self._cleanup.enter_context(self.open_press())
        # MkDocs empties `site_dir` next, so give it another until the build has succeeded.
        self._staging = Staging(Path(config.site_dir))
        self._cleanup.callback(self._staging.close)
        with _failing_the_build():
            self._staging.open()
        self._cleanup.callback(setattr, config, "site_dir", config.site_dir)
        config.site_dir = str(self._staging.folder)
        self._warnings = CountHandler(level=logging.WARNING)
        logging.getLogger("mkdocs").addHandler(self._warnings)
        self._cleanup.callback(logging.getLogger("mkdocs").removeHandler, self._warnings)

        self.site = press.check(self.settings(config))
        print_results(self.site.results, err=True)
        if not self.site.results.builds:
            raise PluginError(_FAILED)
        self._advance = self._cleanup.enter_context(progress_bar("Typesetting"))
        self._done = 0
        self._quizzes: deque[tuple[Path, Callable[[], str]]] = deque()

    def on_files(self, files: Files, *, config: MkDocsConfig) -> Files:
        with _failing_the_build():
            self.complete(files, config)
        for file in files.documentation_pages():
            if _url(file) in self.site.pages:
                self.site.refuse_address(_url(file), _shortest(file.abs_src_path or file.src_uri))
        for url in self.site.pages:
            files.append(_generated(config, f"{url}index.md"))
        return files

    def on_nav(self, nav: Navigation, *, config: MkDocsConfig, files: Files) -> Navigation:
        self._nav, self._files = nav, files
        return nav

    def on_env(self, env: Environment, *, config: MkDocsConfig, files: Files) -> Environment:
        self.site.written = _written(self._nav.items)
        return env

    def on_template_context(
        self, context: TemplateContext, *, template_name: str, config: MkDocsConfig
    ) -> Any:
        base = urlsplit(config.site_url or "/").path
        return _themed(context, self.site.missing_page(base))

    def on_page_context(
        self, context: TemplateContext, *, page: Page, config: MkDocsConfig, nav: Navigation
    ) -> Any:
        self._done += 1
        self._advance(self._done, len(context["pages"]))
        render = self.site.pages.get(url := _url(page.file))
        if quiz := self.site.start_quiz(url):
            self._quizzes.append((Path(config.site_dir, url, QUIZ), quiz))
        self._write_quizzes(but=_QUIZZES_AHEAD)
        return _themed(context, render() if render else self.render_written(page))

    def _write_quizzes(self, *, but: int) -> None:
        while len(self._quizzes) > but:
            file, quiz = self._quizzes.popleft()
            write_file(quiz().encode(), str(file))

    @event_priority(-100)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        self._write_quizzes(but=0)
        for path, make in self.data(self._files).items():
            write_file(make().encode(), str(Path(config.site_dir, path)))
        Path(config.site_dir, "sitemap.xml.gz").unlink(missing_ok=True)  # it holds the date
        if self.site.problems:
            print_diagnostics(self.site.distinct_problems)
            raise PluginError(_FAILED)
        if not (config.strict and self._warnings.get_counts()):
            self._staging.publish()
        self._cleanup.close()

    def on_build_error(self, *, error: Exception) -> None:
        self._cleanup.close()

    def on_shutdown(self) -> None:
        self._cleanup.close()

    def on_serve(
        self, server: LiveReloadServer, *, config: MkDocsConfig, builder: Callable[..., None]
    ) -> LiveReloadServer:
        if (root := self.settings(config).root).is_dir():
            server.watch(str(root))
        return server

    def open_press(self) -> Press:
        return Press(jobs=self.config.jobs, use_cache=self.config.cache)

    def settings(self, config: MkDocsConfig, *, is_preview: bool = False) -> Settings:
        root = _shortest(Path(config.config_file_path).parent / self.config.derivations)
        url, docs = config.repo_url, Path(config.docs_dir)
        repository = Repository(url, config.edit_uri, docs) if url else None
        return Settings(config.site_name, root, repository, config.copyright or "", is_preview)

    def complete(self, files: Files, config: MkDocsConfig) -> None:
        """Add the fonts and a home page. A file that cannot be published is an `InputError`."""
        docs, project = Path(config.docs_dir).resolve(), Path(config.config_file_path).parent
        for file in files:
            if file.src_dir == config.docs_dir and file.inclusion != InclusionLevel.EXCLUDED:
                if not Path(os.path.realpath(docs / file.src_uri)).is_relative_to(docs):
                    refuse_link_out(_shortest(Path(config.docs_dir, file.src_uri)), project)
        for file in files.documentation_pages():
            if file.abs_src_path:
                read_text(_shortest(file.abs_src_path))
        for file in list(files):
            if file.src_uri.startswith(_UNUSED_ASSETS) and file.src_dir != config.docs_dir:
                files.remove(file)
        for font in sorted(FONTS.iterdir()):
            path = f"{ASSETS}fonts/{font.name}"
            files.append(File.generated(config, path, abs_src_path=str(font)))
        if not any(_url(file) == "" for file in files.documentation_pages()):
            files.append(_generated(config, "index.md"))

    def render_written(self, page: Page) -> Rendered:
        path = page.file.abs_src_path
        markdown = page.file.content_string
        source = Text(markdown, Location(_shortest(path)), written=markdown) if path else None
        page.toc = TableOfContents([])  # or Material would add a skip link beside ours
        return self.site.written_page(_url(page.file), str(page.title), page.content or "", source)

    def data(self, files: Files) -> dict[str, Callable[[], str]]:
        pages = [f.page for f in files.documentation_pages() if f.page and f.abs_src_path]
        written = [(_url(page.file), str(page.title), page.content or "") for page in pages]
        return {
            STYLESHEET: self.site.stylesheet,
            SEARCH_INDEX: partial(self.site.search_index, written),
        }


@contextmanager
def _failing_the_build() -> Iterator[None]:
    try:
        yield
    except InputError as error:
        print_diagnostics(error.diagnostics)
        raise PluginError(_FAILED) from None


def _themed(context: TemplateContext, rendered: Rendered) -> dict[str, Any]:
    context["config"].theme["language"] = rendered.language
    return {**context, "gyokan": rendered}


def _generated(config: MkDocsConfig, path: str) -> File:
    return File.generated(config, path, content="", inclusion=InclusionLevel.NOT_IN_NAV)


def _url(file: File) -> str:
    return file.dest_uri.removesuffix("index.html")


def _shortest(path: Path | str) -> Path:
    """As a report should print it."""
    absolute = Path(os.path.normpath(Path(path).absolute()))
    return Path(os.path.relpath(path)) if absolute.is_relative_to(Path.cwd()) else absolute


def _written(items: Sequence[Any]) -> list[Written]:
    return [
        Written(str(item.title), None, _written(item.children))
        if isinstance(item, Section)
        else Written(str(item.title), _url(item.file))
        for item in items
        if isinstance(item, Section | Page)
    ]


@contextmanager
def _loaded(config_file: Path, **options: Any) -> Iterator[tuple[MkDocsConfig, GyokanPlugin]]:
    """MkDocs logs what is wrong with a configuration, and its errors become ours."""
    if not config_file.is_file():
        remedy = "run this in the site's folder, or start a site with `gyokan init`"
        raise InputError(Diagnostic("site", Location(config_file), "there is no such file", remedy))
    try:
        config = load_config(str(config_file), site_dir=options.pop("site_dir", None))
    except MkDocsException as error:
        raise InputError(Diagnostic("site", Location(config_file), error.message)) from None
    plugin = config.plugins.get("gyokan")
    if not isinstance(plugin, GyokanPlugin):
        message, remedy = "the gyokan plugin is not switched on", "add `plugins: [gyokan]`"
        raise InputError(Diagnostic("site", Location(config_file), message, remedy))
    plugin.config.update({key: value for key, value in options.items() if value is not None})
    try:
        yield config, plugin
    finally:
        config.plugins.on_shutdown()


def build_site(config_file: Path, **options: Any) -> Path | None:
    """Gives the site's folder, or None after reporting why nothing was published."""
    with _loaded(config_file, **options) as (config, _):
        config.plugins.on_startup(command="build", dirty=False)
        try:
            mkdocs_build.build(config)
        except Abort:
            return None
        return _shortest(config.site_dir)


class Preview:
    """The site with nothing built ahead: an address is rendered when it is asked for."""

    def __init__(self, config: MkDocsConfig, plugin: GyokanPlugin, press: Press) -> None:
        self._config, self._plugin, self.press = config.plugins.on_config(config), plugin, press
        self._settings = plugin.settings(config, is_preview=True)
        self._theme = config.theme.get_env()
        self._written: list[Written] = []
        self.derivations, self.docs = self._settings.root, Path(config.docs_dir)

    @property
    def site(self) -> Site:
        return self._plugin.site

    def reread_derivations(self, paths: Sequence[Path] = ()) -> None:
        self._plugin.site = self.press.check(self._settings, paths)
        self.site.written = self._written

    def reread_ahead(self, files: Sequence[Path]) -> None:
        self._plugin.site = self.press.check_ahead(self.site, files)

    def reread_docs(self) -> None:
        files = get_files(self._config)
        files.add_files_from_theme(self._theme, self._config)
        self._plugin.complete(files, self._config)
        set_exclusions(files, self._config)
        self._files = files
        self._nav = get_navigation(self._files, self._config)
        self._by_path = {file.dest_uri: file for file in self._files}
        for file in self._files.documentation_pages():
            (file.page or Page(None, file, self._config)).read_source(self._config)
        self._written[:] = _written(self._nav.items)

    def respond(self, path: str) -> bytes | None:
        """What a built site would hold at `path`, such as `prml/index.html`."""
        url, file = path.removesuffix("index.html"), self._by_path.get(path)
        if render := self.site.pages.get(url):
            return self._in_theme(url, render())
        if file and file.page:
            file.page.render(self._config, self._files)
            return self._in_theme(url, self._plugin.render_written(file.page))
        if file:
            return file.content_bytes
        if path == SEARCH_INDEX:
            for unread in self._files.documentation_pages():
                if unread.page and unread.page.content is None:
                    unread.page.render(self._config, self._files)
        make = self._plugin.data(self._files).get(path)
        make = make or self.site.start_quiz(path.removesuffix(QUIZ))
        return make().encode() if make else None

    def missing(self) -> bytes:
        return self._in_theme("", self.site.missing_page("/"), base="/")

    def _in_theme(self, url: str, rendered: Rendered, base: str = "") -> bytes:
        file = File(f"{url}index.md", None, "", use_directory_urls=True)
        page = None if base else Page(None, file, self._config)
        context = mkdocs_build.get_context(self._nav, [], self._config, page, base)
        return self._theme.get_template("main.html").render(_themed(context, rendered)).encode()


@contextmanager
def preview_site(config_file: Path, **options: Any) -> Iterator[Preview]:
    with _loaded(config_file, **options) as (config, plugin), plugin.open_press() as press:
        preview = Preview(config, plugin, press)
        preview.reread_docs()
        yield preview
