import pytest

from kaizhuo.core.errors import BadNotation
from kaizhuo.tiles.notation import read_tiles
from tests.engines.support import refused

READ = {
    "紅車車車": "俥俥俥",
    "红车车马马炮炮": "俥俥傌傌炮炮",
    "红帅士象 黑将仕相": "帥仕相將士象",
    "红车马炮士士": "俥傌炮仕仕",
    "红车马炮 车马包": "俥傌炮車馬包",
    "红车马炮将士象": "俥傌炮將士象",
    "红车车红马马": "俥俥傌傌",
    "紅色的車馬砲，黑子炮": "俥傌炮包",
    "红方：车 马 炮 士\r\n黑方：\r\n炮、炮": "俥傌炮仕包包",
    "红 车马炮 黑 炮": "俥傌炮包",
    "【红】车马炮 车【黑】炮": "俥傌炮俥包",
    "红(车 马 炮)(车车)": "俥傌炮車車",
    "红\u200b车\ufe0f\u00ad马": "俥傌",
    # A colour word for one tile leaves the rest as written.
    "红车红马炮车马包卒": "俥傌炮車馬包卒",
    "红车红马红炮士士": "俥傌炮士士",
    "红车红车车马包": "俥俥車馬包",
    "红车傌炮车马包": "俥傌炮車馬包",
    "车马黑炮仕仕": "車馬包仕仕",
    "黑车马包炮炮": "車馬包炮炮",
    "红马车马包": "傌車馬包",
    "红车 马马": "俥馬馬",
    "兵Ｘ３ 卒 × 2 士*2 象✖️2 相²": "兵兵兵卒卒士士象象相相",
    "3x兵 2卒 士2 俩象 雙相 仨仕": "兵兵兵卒卒士士象象相相仕仕仕",
    "兩隻傌、三顆兵、1枚卒、對將": "傌傌兵兵兵卒將將",
    "三个兵两个卒": "兵兵兵卒卒",
    "兵三个卒两个": "兵兵兵卒卒",
    "兵 3个 卒 2个": "兵兵兵卒卒",
    "兵(3张) 卒：2": "兵兵兵卒卒",
    "将士象三个兵一对卒": "將士象兵兵兵卒卒",
    "卒一对将士象": "卒卒將士象",
    "将士象车马包卒x2": "將士象車馬包卒卒",
    "三个红车 红一对马 两个黑色的炮": "俥俥俥傌傌包包",
    "两对兵": "兵兵兵兵",
    "两对兵卒 士象各一对": "兵兵卒卒士士象象",
    "一对卒卒 三个兵兵兵": "卒卒兵兵兵",
    "「將士象」·《車馬包》—卒｜卒！": "將士象車馬包卒卒",
    "将士象和一对兵": "將士象兵兵",
}
DOUBTFUL = {
    "帅三个兵": "数的是哪张",
    "将士象x2": "数的是哪张",
    "(兵卒相)x3": "数的是哪张",
    "兵兵x2": "数的是哪张",
    "一对兵x3": "数的是哪张",
    "十二个兵": "没说是什么牌",
    "兵x0": "不是牌的张数",
    "兵x99999999999": "不是牌的张数",
    "一对": "没说是什么牌",
    "车(红) 马": "写在牌的前面",
    "红黑车": "写在牌的前面",
    "红车马炮车马包": "是红是黑",
    "红帅红车马炮": "是红是黑",
    "黑：包 炮": "是红是黑",
    "红卒": "不是象棋麻将的牌",
    "兵x": "不是象棋麻将的牌",
}


@pytest.mark.parametrize("typed", READ)
def test_tiles_are_read_as_people_type_them(typed):
    assert read_tiles(typed) == READ[typed]


@pytest.mark.parametrize("typed", DOUBTFUL)
def test_doubtful_tiles_are_refused_rather_than_guessed(typed):
    with pytest.raises(BadNotation, match=DOUBTFUL[typed]):
        read_tiles(typed)


def test_a_very_long_text_is_over_the_limit():
    assert refused("mahjong.read", text="兵 " * 1001)["code"] == "limit"
