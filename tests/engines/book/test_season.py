from tests.engines.support import granted, refused
from tests.evenings import book, hand, row

MADE = {"bid": 80, "points": 20}
LOST = {"bid": 100, "points": 95}


def digest(*rows, game="sandayi", **changes):
    found = granted("book.digest", book=book(game, rows, **changes))
    return {name: found[name] for name in ("date", "hands", "people")}


def table(books, same=None):
    people = granted("book.season", books=books, same=same or {})["people"]
    columns = ("place", "evenings", "hands", "wins", "total")
    return {each["name"]: tuple(each[column] for column in columns) for each in people}


def test_each_person_s_evenings_hands_wins_and_points_add_up():
    friday = digest(hand(declarer=0, **MADE), hand((0, 4, 2, 3), declarer=2, **LOST))
    saturday = digest(hand(declarer=1, **MADE), date="2026-01-31")
    assert table([saturday, friday]) == {
        "阿明": (1, 2, 3, 2, 4),
        "志强": (2, 1, 1, 1, 3),
        "小红": (3, 2, 2, 1, 1),
        "美玲": (3, 2, 3, 1, 1),
        "老王": (5, 2, 3, 0, -8),
    }
    season = granted("book.season", books=[saturday, friday], same={})
    assert (season["dates"], season["hands"]) == (["2026-01-30", "2026-01-31"], 3)
    assert season["people"][0]["running"] == [0, 5, 4]


def test_two_spellings_are_one_person_once_said_and_two_books_of_a_day_one_evening():
    names = (["阿明", "Amy", "老王", "美玲"], ["明仔", "ＡＭＹ", "老 王", "美玲"])
    books = [digest(hand(declarer=0, **MADE), names=each) for each in names]
    assert set(table(books)) == {"阿明", "明仔", "Amy", "老王", "美玲"}
    assert table(books, {"明仔": "阿明"})["阿明"] == (1, 1, 2, 2, 4)
    assert "阿明" not in table(books, {"阿明": "明仔"})


def test_an_adjustment_counts_in_points_alone_and_an_empty_book_is_no_evening():
    fine = row("adjust", note="迟到", people=[[4, -5]])
    assert table([digest(fine), digest(date="2026-02-01")]) == {"志强": (1, 1, 0, 0, -5)}


def test_in_a_game_of_teams_only_the_best_team_s_members_win():
    played = hand([[0, 1], [2], [3], [4]], out={"S": None, "H": 3, "C": 2, "D": 1})
    found = table([digest(played, game="submarine")])
    assert {name: each[3:] for name, each in found.items() if each[4]} == {
        "阿明": (1, 2),
        "小红": (1, 2),
        "老王": (0, 1),
    }


def test_too_many_books_are_refused():
    error = refused("book.season", books=[digest()] * 2001, same={})
    assert "2000 本" in error["message"]
