"""Writes the search index."""

from rollbook.site.documents import Document


def search_files(documents: list[Document]) -> dict[str, bytes]:
    return {}
