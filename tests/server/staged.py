"""A room of 象棋麻將 with its tiles placed."""

from bench.rooms.staging import stage
from tests.games.mahjong.stacked import stacked_record

DEALER, IDLE, OTHER = "將士車馬帥卒兵", "將象車包仕俥炮", "士象馬包相傌卒"
PAIR, NO_PAIR = "兵兵將車帥仕俥", "卒卒將車帥仕俥"


def discard_on_offer(data, third, last=OTHER, pace="instant", **match):
    """Seat 0 is about to discard 兵."""
    record = stacked_record([DEALER, IDLE, third, last], draws="傌相", **match)
    return stage(data, record, {"dealer": 0, **match}, pace)
