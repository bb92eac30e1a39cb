import pytest

from kaizhuo.core.errors import BadNotation
from kaizhuo.core.typed_cards import read_cards
from kaizhuo.tricks.notation import read_trump
from tests.engines.support import granted, refused


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        ("♥AAKK", "HA HA HK HK"),
        ("AAKK♥", "HA HA HK HK"),
        ("♥ A K ♠ 10 9", "HA HK S10 S9"),
        ("红桃：A、K\r\n黑桃：5", "HA HK S5"),
        ("A 红桃 K 黑桃", "HA SK"),
        ("K♥K♥5♠", "HK HK S5"),
        ("♥A K♠", "HA SK"),
        ("ｈ１０　ｓｊ", "H10 SJ"),
        ("H1010T", "H10 H10 H10"),
        ("sjbjljdj", "SJ BJ LJ DJ"),
        ("大鬼小王葵扇2草花3方片4紅心5", "BJ LJ S2 C3 D4 H5"),
        ("\ufeff♤A，♡K\u00a0♧Q\t♢J ❤️5", "SA HK CQ DJ H5"),
        ("", ""),
        ("紅心一對5，對黑桃K，梅花2对，方塊對2對3", "H5 H5 SK SK C2 C2 D2 D2 D3 D3"),
        ("♥2x2 ♠K × 2 2*♣9 ♦10Ｘ２", "H2 H2 SK SK C9 C9 D10 D10"),
        ("♥Ax2Kx2Q", "HA HA HK HK HQ"),
        ("红桃A一对黑桃K一对", "HA HA SK SK"),
        ("红桃A红桃对K", "HA HK HK"),
        ("红桃五两张 俩方片3 5♣一对", "H5 H5 D3 D3 C5 C5"),
        ("两对红桃78 两对黑桃7788 梅花AK各一对", "H7 H7 H8 H8 S7 S7 S8 S8 CA CA CK CK"),
        ("三对红桃789", "H7 H7 H8 H8 H9 H9"),
        ("一对红桃KK", "HK HK"),
        ("红桃十一对", "H10 H10"),
        ("葵扇煙 階磚女 紅心積 梅花皮蛋 方丁勾", "SA DQ HJ CQ DJ"),
        ("大小鬼 大猫 細鬼 兩張小王", "BJ LJ BJ LJ LJ LJ"),
        ("♥️🔟 ♠\u200b5️⃣", "H10 S5"),
        ("「♥A」·【♠K】—♣3 & ♦A-K-Q！", "HA SK C3 DA DK DQ"),
        ("主：大王 ♠2\n副牌：♥A", "BJ S2 HA"),
    ],
)
def test_cards_are_read_as_people_type_them(typed, cards):
    assert read_cards(typed) == tuple(cards.split())


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("♥AK♠", "分不清"),
        ("♥A K Q♠", "分不清"),
        ("5♥6", "分不清"),
        ("5 5", "没写花色"),
        ("♥A 大王 K", "没写花色"),
        ("A♥ K", "没写花色"),
        ("红桃", "没写点数"),
        ("♥ ♠5", "没写点数"),
        ("H1", "读不懂"),
        ("H11", "读不懂"),
        ("王", "大王还是小王"),
        ("一对JOKER", "大王还是小王"),
        ("副2", "不止一种花色"),
        ("红5", "不止一种花色"),
        ("主2", "看不出是哪种花色"),
        ("红桃十二", "一张牌还是两张"),
        ("♥5-9", "一连串"),
        ("♥5～9", "一连串"),
        ("红桃A一对黑桃K", "数的是哪张"),
        ("两张红桃AK", "数的是哪张"),
        ("♥A ♥K (2张)", "数的是哪张"),
        ("(♥5♥6)x2", "数的是哪张"),
        ("一对大小王", "数的是哪张"),
        ("红桃一对", "没说是什么牌"),
    ],
)
def test_doubtful_cards_are_refused_rather_than_guessed(typed, cause):
    with pytest.raises(BadNotation, match=cause):
        read_cards(typed)


def test_the_trump_suit_has_a_name_only_where_there_is_one():
    assert read_cards("对主2 主K 5", "D") == ("D2", "D2", "DK", "D5")
    assert refused("sandayi.winner", trump="NT", plays=["主2"])["code"] == "notation"


def test_a_trump_may_be_a_word():
    assert [read_trump(text) for text in ("♠️", "方塊", "nt", "無主")] == ["S", "D", "NT", "NT"]
    assert refused("sandayi.winner", trump="X", plays=["HA"])["code"] == "notation"


def test_a_pasted_trick_has_a_play_to_a_line():
    read = granted("sandayi.read", trump="黑桃", trick="♥AA\r\n\r\n♥55 / ♠33\n", hand="大王")
    assert read["plays"] == [["HA", "HA"], ["H5", "H5"], ["S3", "S3"]]
    assert (read["trump"], read["hand"]) == ("S", ["BJ"])


def test_a_very_long_text_is_over_the_limit():
    assert refused("sandayi.winner", trump="S", plays=["HA " * 1000])["code"] == "limit"


def test_a_pasted_play_must_come_from_the_pasted_hand():
    position = {"trump": "S", "trick": "HA", "hand": "红桃55K"}
    assert granted("sandayi.read", **position, play="♥K")["play"] == ["HK"]
    assert "红桃 9" in refused("sandayi.read", **position, play="♥9")["message"]
