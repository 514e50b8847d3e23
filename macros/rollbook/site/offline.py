"""The files that let a site install and work with no signal."""

from collections.abc import Mapping

from rollbook.site.builder import Site


def offline_files(files: Mapping[str, bytes], site: Site) -> dict[str, bytes]:
    """What to add to the otherwise finished `files`."""
    return {}
