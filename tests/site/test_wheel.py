"""The wheel, installed in an environment of its own, away from the checkout."""

import gzip
import os
import re
import subprocess
import sys
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from steps.paths import ROOT, SITE
from tests.games.mahjong.site.test_mahjong_room import play
from tests.server.guests import Server, fill, finish_hand, open_room
from tests.site import rooms
from tests.site.support import ready, tap

CLEAN = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
fetch = build_opener(ProxyHandler({})).open


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    home = tmp_path_factory.mktemp("user")
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", home]
    subprocess.run(build, cwd=ROOT, env={**CLEAN, "KAIZHUO_SITE": str(SITE)}, check=True)
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", home], check=True)
    install = ["--python", home / "bin/python", "install", "--quiet", "--no-compile"]
    install += home.glob("*.whl")
    subprocess.run([sys.executable, "-m", "pip", *install], env=CLEAN, check=True)
    return home


def kaizhuo(home, *arguments):
    command = [home / "bin/kaizhuo", *arguments]
    return subprocess.run(command, cwd=home, env=CLEAN, capture_output=True, encoding="utf-8")


def test_the_installed_package_scores_and_serves_its_own_site(home, visit):
    assert list(home.rglob("kaizhuo/py.typed"))
    scored = kaizhuo(home, "score", "sandayi", "--bid", "80", "--points", "40")
    assert scored.stdout.endswith("declarer +2, each defender -1\n")

    command = [home / "bin/kaizhuo", "serve", "--port", "0", "--data", "data"]
    with subprocess.Popen(command, cwd=home, env=CLEAN, stdout=subprocess.PIPE) as server:
        try:
            printed = server.stdout.readline().decode()
            address, port = re.search(r"(http://127\.0\.0\.1:(\d+)/)", printed).groups()
            script = next(SITE.rglob("worker.js"))
            url = address + script.relative_to(SITE).as_posix()
            with fetch(Request(url, headers={"Accept-Encoding": "gzip"})) as reply:
                assert reply.headers["Content-Type"].startswith("text/javascript")
                assert gzip.decompress(reply.read()) == script.read_bytes()
            with pytest.raises(HTTPError, match="404"):
                fetch(address + "%2e%2e/api.py")
            ready(visit("zh-hant/mahjong/score/", base=address))

            second = kaizhuo(home, "serve", "--port", port, "--data", "data")
            assert second.returncode == 1
            assert "try another --port" in second.stderr
        finally:
            server.terminate()


def test_the_installed_package_referees_a_hand_through_a_lost_phone_and_a_kill(home, visit):
    with Server(None, home / "data", home / "bin/python", cwd=home, env=CLEAN) as server:
        pages = rooms.four_friends(visit, server.address, "象棋麻将")
        tap(pages[0], "开桌")
        play(pages, moves=1)
        rooms.lose_and_regain(pages[1], pages[0])
        rooms.kill_and_restart(server, pages)
        assert sum(play(pages)["scores"]) == 0
        for page in pages:
            rooms.screen(page, "settlement")
        tap(pages[0], "下一局")
        tap(pages[0], "不等了")
        rooms.screen(pages[1], "table")
        bots = open_room(server.address, "mahjong")
        fill(bots, 1)
        bots.do("start")
        assert finish_hand([bots])["scores"]
