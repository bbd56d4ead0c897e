"""The manual's links and pictures lead somewhere."""

import re
from itertools import pairwise
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt

ROOT = Path(__file__).resolve().parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def tokens(page):
    return MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))


def links(page):
    """The addresses of its links and pictures, without those on the web."""
    inline = (child for token in tokens(page) for child in token.children or ())
    addresses = (child.attrGet("href") or child.attrGet("src") for child in inline)
    return [address for address in addresses if address and not urlsplit(address).scheme]


def anchors(page):
    """As GitHub makes them from the headings."""
    pairs = pairwise(tokens(page))
    headings = (text.content for opening, text in pairs if opening.type == "heading_open")
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def resolves(page, address):
    path, _, anchor = unquote(address).partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


def broken_links(page):
    return [address for address in links(page) if not resolves(page, address)]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_anchor_and_picture_resolves(page):
    assert broken_links(page) == []


def test_a_missing_page_heading_or_picture_is_found(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "# The `deck`'s name\n[a](#the-decks-name) [b](page.md#gone) [c](gone.md) ![d](gone.webp)\n"
        "[e](https://example.org) `[f](code.md)`",
        encoding="utf-8",
    )
    assert broken_links(page) == ["page.md#gone", "gone.md", "gone.webp"]
