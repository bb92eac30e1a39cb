"""What the big screen is told between rounds and at the end of an evening."""

from tests.engines.support import granted
from tests.games.submarine.test_host import Console

CREWS = [["阿明", "小红"], ["老王", "美玲"]]


def awards(*consoles, crews=CREWS):
    games = [{"id": str(at), **each.request} for at, each in enumerate(consoles)]
    given = granted("host.awards", games=games, crews=[crews] * len(games))["awards"]
    return {each["title"]: (each["names"], each["reason"]) for each in given}


def test_the_count_stands_from_a_rounds_last_shot_until_the_next():
    console = Console.firing(3, 2, "C7:12 S2:1 S3 H4 S4")
    assert console.report["briefing"] is None
    console.fire("H5")
    assert console.report["briefing"] == {
        "round": 1,
        "teams": [
            {"team": "S", "afloat": 1, "lost": 1, "sank": 2},
            {"team": "H", "afloat": 2, "lost": 0, "sank": 1},
            {"team": "C", "afloat": 0, "lost": 2, "sank": 0},
        ],
        "news": [
            "梅花全沉，出局。",
            "红桃还有 2 艘，暂时领先。",
            "葵扇只剩最后一艘。",
            "葵扇火力最猛，击沉 2 艘。",
        ],
    }
    console.fire("H6")
    assert console.report["briefing"] is None


def test_a_round_of_misses_leaves_the_teams_level():
    news = Console.firing(2, 1, "H7 S7").report["briefing"]["news"]
    assert news == ["场上各组都剩 1 艘，不相上下。", "这一轮全打空了。"]


def test_awards_add_up_over_finished_games():
    first = Console.firing(2, 2, "H7:12 S2:1 H3 S4")
    second = Console.firing(2, 2, "H2:1 S2 H3:2 S3")
    unfinished = Console.firing(2, 2, "H9 S9:12")
    assert awards(first, second, unfinished) == {
        "神炮手": (["阿明"], "一共击沉 3 艘"),
        "不沉之艇": (["小红"], "在海里撑过 8 发"),
        "一炮多响": (["阿明"], "一发击沉 2 艘"),
        "临别一击": (["老王"], "中弹以后还击沉 1 艘"),
        "水花大王": (["美玲"], "打空 2 发"),
    }


def test_a_voided_shot_earns_nothing_and_a_denied_hit_counts_for_its_shooter():
    console = Console.firing(2, 1, "H7 S2 H8 S3:1")
    console.enter("slip", team="H", number=1, rank="7")
    assert awards(console, crews=[["阿明"], ["老王"]])["神炮手"] == (["阿明"], "一共击沉 1 艘")
