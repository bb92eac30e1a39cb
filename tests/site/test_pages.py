"""The built pages as files: what a reader gets with scripts off, and what a chat app reads."""

import re
from functools import cache
from html.parser import HTMLParser
from importlib import import_module
from urllib.parse import unquote, urljoin, urlsplit

import pytest
from fontTools.ttLib import TTFont

from kaizhuo.registry import GAMES
from kaizhuo.tiles.pieces import KINDS
from steps.paths import ENGINES, SITE
from tests.site.support import built_pages

FOLDERS = ["", "zh-hant/"]


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.ids, self.links, self.meta, self.words = [], [], {}, []
        self.html = (SITE / path / "index.html").read_text("utf-8")
        self.feed(re.sub(r"<(script|style)\b[^>]*>[^<]+?</\1>", "", self.html))
        self.text = "".join(self.words)

    def handle_starttag(self, tag, attrs):
        attributes = dict(attrs)
        if "id" in attributes:
            self.ids.append(attributes["id"])
        if tag == "meta":
            self.meta[attributes.get("property")] = attributes.get("content")
        self.links += [attributes[name] for name in ("href", "src") if attributes.get(name)]

    def handle_data(self, data):
        self.words.append(data)


page_at = cache(Page)


def every_page():
    return [folder + path for folder in FOLDERS for path in built_pages(folder)]


def test_both_scripts_have_every_page_of_the_design():
    ways = ["", "play/", "lab/", "score/", "learn/", "house/", "sheet/"]
    designed = {"", "submarine/host/", *(f"{game}/{way}" for game in GAMES for way in ways)}
    assert designed <= set(built_pages()) == set(built_pages("zh-hant/"))


@pytest.mark.parametrize("folder", FOLDERS)
@pytest.mark.parametrize("game", GAMES)
def test_every_rule_that_a_verdict_can_name_has_its_paragraph(game, folder):
    rules = set(import_module(f"kaizhuo.{game}.rules").Rule)
    assert rules <= set(page_at(f"{folder}{game}/").ids)


def test_every_link_stays_in_the_site_and_leads_somewhere():
    root, broken = "http://site/sub/path/", []
    for path in every_page():
        page = page_at(path)
        assert len(page.ids) == len(set(page.ids)), path
        for link in [*page.links, page.meta["og:image"]]:
            url = urlsplit(urljoin(root + path, link))
            if url.scheme in ("data", "javascript"):
                continue
            target = url.path.removeprefix("/sub/path/")
            if url.netloc != "site" or target.startswith("/") or not (SITE / target).exists():
                broken.append((path, link))
            elif url.fragment and unquote(url.fragment) not in page_at(target).ids:
                broken.append((path, f"no such anchor: {link}"))
    assert not broken


def test_every_page_has_a_preview_of_its_own():
    for folder in FOLDERS:
        metas = [page_at(folder + path).meta for path in built_pages(folder)]
        assert len({meta["og:title"] for meta in metas}) == len(metas)
        assert all(len(meta["og:description"]) > 15 for meta in metas)


def test_no_page_shows_unrendered_markup():
    for path in every_page():
        left = re.findall(r"\*\*|\{[{%#.]|!!!|\]\(|undefined|NaN|\[object", page_at(path).text)
        assert not left, path


def test_traditional_pages_keep_the_players_terms():
    text = "".join(page_at(f"zh-hant/{path}").html for path in built_pages())
    assert all(term in text for term in ("摳底", "過水", "每組連發", "台數", "俥", "傌", "槓"))
    assert not set(text) & set("臺伡㐷这张发庄闲抠规杠")


def test_no_traditional_text_has_a_character_that_opencc_guessed_wrongly():
    """OpenCC picks these for 只, 干, 并 and so on where it splits our words badly."""
    scripts = (SITE / "zh-hant/assets").glob("app-*/*.js")
    files = [*scripts, *(SITE / "zh-hant").rglob("index.html"), *ENGINES.rglob("*_hant.py")]
    text = "".join(path.read_text("utf-8") for path in files)
    suspect = ".?(?:[隻幹游麵髮鬍錶齣迴彆侷傢纔瞭闆醜衚沈]|(?<!合)併).?"  # 合併 is right
    assert not set(re.findall(suspect, text))


def test_the_shipped_font_draws_every_tile():
    (font,) = (SITE / "assets").rglob("*.woff2")
    assert set(map(ord, KINDS)) <= set(TTFont(font).getBestCmap())
