"""The files that let a site install and work with no signal."""

from base64 import b64encode
from collections.abc import Mapping
from hashlib import sha256
from urllib.parse import quote

from rollbook.site.builder import Site
from rollbook.site.scripts import ASSETS, as_json

LARGEST_ATTACHMENT = 10_000_000
"""A project's own file of more bytes than this is left off readers' devices."""

_MANIFEST = "manifest.webmanifest"
_WORKER_CODE = f"{ASSETS}service-worker.js"
# Hosts read these for their own settings, and do not serve them.
_HOST_FILES = ("CNAME", "_headers", "_redirects", "_routes.json", "netlify.toml", "vercel.json", "web.config")


def offline_files(files: Mapping[str, bytes], site: Site) -> dict[str, bytes]:
    """What to add to the otherwise finished `files`."""
    added = {_MANIFEST: files.get(_MANIFEST) or _manifest(site)}
    if site.identity.serving:
        # With no worker to be found, one that an earlier site left on this port removes itself.
        return added

    links = {
        target: f"{first.url.partition('#')[0]}#{first.id}"
        for target, (first, *others) in site.subjects.items()
        if not others
    }
    added[f"{ASSETS}links.json"] = as_json({quote(target): url for target, url in links.items()}).encode()
    left_out = {_WORKER_CODE, *_HOST_FILES, *(f"r/{target}.html" for target in links)}
    kept = {name: content for name, content in {**files, **added}.items() if name not in left_out}
    # What every page needs is saved first.
    names = sorted(
        (name for name in kept if _is_kept(name, kept[name])), key=lambda name: (name.endswith(".html"), name)
    )
    hashes = {quote(name): b64encode(sha256(kept[name]).digest()).decode() for name in names}
    return added | {"sw.js": f"self.rollbookFiles={as_json(hashes)};".encode() + files[_WORKER_CODE]}


def _is_kept(name: str, content: bytes) -> bool:
    if name.startswith(ASSETS):
        # These are copies for file:// pages, which have no service worker.
        return not name.startswith(f"{ASSETS}pyodide/local/")
    return "/." not in f"/{name}" and name != "sw.js" and (name.endswith(".html") or len(content) <= LARGEST_ATTACHMENT)


def _manifest(site: Site) -> bytes:
    icons = [("192", 192, "any"), ("512", 512, "any"), ("maskable", 512, "maskable")]
    manifest = {
        "name": site.identity.name,
        "lang": site.identity.language,
        "start_url": "index.html",
        "scope": "./",
        "display": "standalone",
        "icons": [
            {"src": f"{ASSETS}icons/{name}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
            for name, size, purpose in icons
        ],
    }
    return as_json(manifest).encode()
