"""What outlasts one state of the files: the checker, the typesetter and the compositor."""

from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

from gyokan.check.checker import Checker
from gyokan.check.results import Results
from gyokan.report.progress import progress_bar
from gyokan.site.compositor import Compositor
from gyokan.site.pages import Settings, Site
from gyokan.site.typesetter import Typesetter


class Press(ExitStack):
    def __init__(self, *, jobs: int | None, use_cache: bool) -> None:
        super().__init__()
        self._checker = self.enter_context(Checker(jobs=jobs, use_cache=use_cache))
        self._typesetter = Typesetter(use_cache=use_cache)
        self.callback(self._typesetter.close)
        self._compositor = Compositor(self._checker.ask, use_cache=use_cache)
        self.callback(self._compositor.close)

    def warm_up(self) -> None:
        """Start what the first edit would otherwise wait for."""
        self._checker.warm_up()
        self._typesetter.warm_up()

    def check(self, settings: Settings, paths: Sequence[Path] = ()) -> Site:
        """The site for `paths` and what they use, or else for every derivation."""
        paths = paths or ([settings.root] if settings.root.is_dir() else [])
        with progress_bar("Checking") as advance:
            results = self._checker.check(paths, advance)
        return Site(results, settings, self._typesetter, self._compositor)

    def check_ahead(self, site: Site, files: Sequence[Path]) -> Site:
        """Like `site`, with only these files checked again. Only their own pages can be trusted."""
        old, new = site.results, self._checker.check(files)
        again = {*files, *new.pages}
        pages = {file: page for file, page in old.pages.items() if file not in again}
        others = [each for each in old.diagnostics if each.location.file not in again]
        results = Results({**new.pages, **pages}, (*new.diagnostics, *others))
        return Site(results, site.settings, self._typesetter, self._compositor, site.written)
