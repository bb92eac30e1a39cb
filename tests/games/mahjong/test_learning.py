"""This game's lessons and exercises."""

from tests.engines.learn.support import figures, last_view, made, reply_to, right, scenes
from tests.engines.support import granted


def test_the_endings_are_what_the_lessons_say():
    claimed, drawn = (last_view("mahjong", each)["result"] for each in ("claim", "draw"))
    assert claimed["payments"] == [160, 0, -160, 0]
    assert drawn["payments"] == [620, -200, -200, -220]
    names = [item["name"] for item in drawn["outcome"]["score"]["items"]]
    assert names == ["concealed_self_draw", "kong_replacement"]


def test_the_referee_gives_the_notices_that_the_mahjong_lesson_explains():
    frames = [f for scene in scenes("mahjong", "draw") for f in scene["frames"] if f["say"]]
    for frame in frames[:2]:
        assert frame["view"]["own"]["notices"][-1]["rule"] == frame["say"]["rule"]


def test_a_legal_move_off_the_script_is_not_called_illegal():
    reply = reply_to("mahjong", "draw", "摸到仕", {"type": "discard", "tile": "仕"})
    assert reply["ok"]
    assert "也合规矩" in reply["aside"]


def test_waits_and_tai_agree_with_the_public_calls():
    def hand(puzzle):
        return {
            "hand": puzzle["hand"],
            "melds": puzzle["melds"],
            "concealed_kongs": puzzle["kongs"],
        }

    for reply in made("mahjong", "waits"):
        waits = granted("mahjong.waits", **hand(reply["puzzle"]))["waits"]
        assert [option["tiles"][0] for option in right(reply)] == waits
    for reply in made("mahjong", "tai"):
        puzzle = reply["puzzle"]
        win = {"winner": 2, "dealer": 2, "discarder": None if puzzle["self_drawn"] else 0}
        tai = granted("mahjong.score", **hand(puzzle), **win, events=puzzle["events"])["tai"]
        assert right(reply)[0]["text"] == f"{tai} 台"


def test_scores_agree_with_the_public_call():
    for reply in made("mahjong", "score"):
        paid = granted("mahjong.pay", tai=reply["puzzle"]["tai"], **reply["puzzle"]["win"])
        assert figures(reply) == paid["payments"]
