"""Hints and the weighing of decisions."""

from functools import cached_property
from itertools import islice
from random import Random

import pytest

from kaizhuo.core.codec import decode
from kaizhuo.core.errors import IllegalMove
from kaizhuo.core.typed_cards import read_cards
from kaizhuo.sandayi.bots.coach import COACH
from kaizhuo.sandayi.bots.reasons import explain
from kaizhuo.sandayi.cards import ladder_of
from kaizhuo.sandayi.game import GAME
from kaizhuo.sandayi.rules import Rule
from kaizhuo.sandayi.view import View
from kaizhuo.tricks import legal
from kaizhuo.tricks.actions import Bid, Give, Pass
from kaizhuo.tricks.bots import messages as msg
from kaizhuo.tricks.bots.contract_reasons import explain_bid
from kaizhuo.tricks.cards import TRUMPS, points_in
from kaizhuo.tricks.shapes import plain_shape
from tests.engines.support import granted, refused
from tests.games.sandayi.games import moves_in
from tests.games.sandayi.table import Table


class Truth:
    """A play as someone sees it who can look into every hand."""

    def __init__(self, state, action, blanks):
        self.state, self.blanks, self.ladder = state, blanks, ladder_of(state.trump)
        self.cards, self.hand = read_cards(action.cards), state.hands[state.actor]
        self.before, self.next = state.rounds[-1], GAME.act(state, state.actor, action)
        self.after = self.next.rounds[len(state.rounds) - 1]
        self.others = [seat for seat in range(4) if seat != state.actor]
        self.led, self.points = self.after.trick.lead.suit, points_in(self.cards)
        self.wins = self.after.winner == state.actor
        self.ours = (self.before.winner == state.declarer) == (state.actor == state.declarer)
        self.declarer_played = self.before.position(state.declarer) < len(self.before.trick.plays)
        self.last = len(self.after.trick.plays) == 4

    def held(self, seat, suit):
        return len(self.ladder.of_suit(self.state.hands[seat], suit))

    @cached_property
    def unseen_trumps(self):
        kitty = () if self.state.actor == self.state.declarer else self.state.kitty
        hidden = sum((self.state.hands[seat] for seat in self.others), kitty)
        return len(self.ladder.of_suit(hidden, TRUMPS))

    @cached_property
    def is_top(self):
        best, trick = self.after.trick.best, self.before.trick
        theirs = (legal.plain_leads(trick, self.state.hands[seat]) for seat in self.others)
        shapes = (plain_shape(cards, self.ladder) for leads in theirs for cards in leads)
        return not any(shape.suit == best.suit and shape.beats(best) for shape in shapes)

    @cached_property
    def plays(self):
        if self.state.phase == "play":
            return list(legal.legal_plays(self.before.trick, self.hand))
        duty = legal.top_up_duty(
            self.before.trick, self.before.position(self.state.actor), self.hand
        )
        return list(legal.ways_to_pay(duty, self.hand))

    @cached_property
    def could_win(self):
        trick = self.before.trick
        return self.state.phase == "play" and any(
            trick.after(cards).winner == len(trick.plays) for cards in self.plays
        )

    def says(self, **facts):
        return all(self.blanks[name] == value for name, value in facts.items())

    @property
    def prize_is_right(self):
        return self.blanks["prize"] in (
            msg.FOR_POINTS(points=self.after.points),
            None if self.after.points else msg.FOR_LEAD(),
            msg.FOR_LAST() if len(self.cards) == len(self.hand) else None,
        )

    @property
    def makes_a_void(self):
        left = self.ladder.by_suit(self.next.hands[self.state.actor])
        return TRUMPS in left and any(self.ladder.suit[card] not in left for card in self.cards)

    @property
    def someone_is_void(self):
        return any(
            not self.held(seat, self.led) for seat in self.others if seat != self.state.declarer
        )


CLAIMS = {
    msg.ONLY: lambda t: len(t.plays) == 1,
    msg.ALL_AT_ONCE: lambda t: len(t.cards) == len(t.hand),
    msg.LEAD_BOMB: lambda t: t.after.trick.best.is_bomb and t.says(out=t.unseen_trumps),
    msg.LEAD_BOMB_NO_TRUMPS: lambda t: t.after.trick.best.is_bomb and not t.unseen_trumps,
    msg.DRAW_WITH_TOP: lambda t: t.led == TRUMPS and t.is_top and t.says(out=t.unseen_trumps),
    msg.DRAW: lambda t: t.says(held=t.held(t.state.actor, t.led), out=t.unseen_trumps),
    msg.LAST_TRUMPS: lambda t: not t.unseen_trumps and not t.state.rules.bombs,
    msg.LAST_TRUMPS_BUT_BOMBS: lambda t: t.led == TRUMPS and not t.unseen_trumps,
    msg.ONLY_TRUMPS: lambda t: t.held(t.state.actor, TRUMPS) == len(t.hand),
    msg.LEAD_FOR_RUFF: lambda t: t.someone_is_void and t.state.actor != t.state.declarer,
    msg.LEAD_INTO_RUFF: lambda t: t.someone_is_void and t.state.actor == t.state.declarer,
    msg.LEAD_TO_FORCE: lambda t: not t.held(t.state.declarer, t.led),
    msg.CASH: lambda t: t.is_top,
    msg.LEAD_TRACTOR: lambda t: t.after.trick.lead.kind == "tractor",
    msg.LEAD_PAIR: lambda t: t.after.trick.lead.kind == "pair",
    msg.LEAD_TO_VOID: lambda t: t.makes_a_void,
    msg.LEAD_LOW: lambda t: not t.points,
    msg.LEAD_POINTS: lambda t: t.points,
    msg.BOMB: lambda t: t.wins and t.after.trick.best.is_bomb and t.prize_is_right,
    msg.TAKE_LAST: lambda t: t.wins and t.last and t.prize_is_right,
    msg.RUFF: lambda t: t.wins and not t.held(t.state.actor, t.led) and t.prize_is_right,
    msg.TAKE_WITH_TOP: lambda t: t.wins and t.is_top and t.prize_is_right,
    msg.TAKE: lambda t: t.wins and not t.ours and t.prize_is_right,
    msg.RAISE: lambda t: t.wins and t.ours and not t.declarer_played,
    msg.OVERTAKE: lambda t: t.wins and t.ours and t.declarer_played,
    msg.OVERTAKE_WITH_POINTS: lambda t: t.wins and t.declarer_played and t.says(points=t.points),
    msg.FORCED_OVER: lambda t: t.wins and t.ours and t.declarer_played,
    msg.FEED: lambda t: t.ours and t.declarer_played and t.says(points=t.points),
    msg.FEED_AT_RISK: lambda t: t.ours and not t.declarer_played and t.says(points=t.points),
    msg.FEED_AHEAD: lambda t: not t.last and t.declarer_played and t.says(points=t.points),
    msg.BANK: lambda t: t.wins and t.last and t.says(points=t.points),
    msg.ALREADY_OURS: lambda t: t.ours and t.declarer_played,
    msg.WAIT_FOR_DECLARER: lambda t: t.ours and not t.declarer_played and not t.points,
    msg.DUCK: lambda t: t.could_win and not t.wins and t.says(points=t.after.points),
    msg.DUCK_EMPTY: lambda t: t.could_win and not t.wins and not t.after.points,
    msg.LEAVE_TO_FRIEND: lambda t: t.could_win and t.declarer_played and not t.last,
    msg.STARVE: lambda t: not t.could_win and not t.points,
    msg.STARVE_TO_VOID: lambda t: not t.could_win and t.makes_a_void,
    msg.LEAST_POINTS: lambda t: not t.could_win and t.says(points=min(map(points_in, t.plays))),
    msg.SHED_POINTS: lambda t: not t.could_win and t.says(points=t.points),
}


def test_every_reason_is_true_with_all_the_cards_on_the_table(brief_search):
    given = set()
    for state, view, action in moves_in(40):
        reason = explain(view, action)
        assert reason.rule in list(Rule)
        assert reason.text.render("zh-Hant").endswith("。")
        if view.trick:
            given.add(message := reason.text.message)
            assert CLAIMS[message](Truth(state, action, reason.text.blanks)), reason.text.render()
    assert len(given) >= len(CLAIMS) - 4


DECLARER = "H33 SAAKKQQ S22 BJ BJ LJ LJ HAA H4 CAA CKK C4 DAA D4"


@pytest.mark.parametrize(
    ("best", "taken", "words"),
    [
        ("CJ", "C6", "不拆梅花 6 6"),
        ("CJ", "S9", "不拆 9 的炸弹"),
        ("D4", "D8", "留着方块 8"),
        ("D8", "D4", "原来那一步"),
    ],
)
def test_a_review_names_what_sets_the_better_play_apart(best, taken, words):
    hand = "H33 CQQ CJ C66 S9 H9 D99 D4 D8 SAAKKQQ BJ BJ LJ LJ HAA"
    table = Table(hand, kitty="S3 S4 S5 S6 S7 S8 SJ S10").do("bid", bid=120)
    table.do("bury", cards="S3 S4 S5 S6 S7 S8 SJ S10").do("trump", suit="H")
    while table.view(0)["phase"] != "play":
        table.do("pass")
    view = decode(View, table.view(0), "view")
    assert words in COACH.contrast(view, Give("play", best), Give("play", taken)).text.render()


def test_no_reason_for_the_better_play_is_the_mistakes_own():
    compared = 0
    for state, view, action in moves_in(4, every=3):
        if view.phase == "play" and view.trick.plays:
            plays = legal.legal_plays(state.rounds[-1].trick, view.cards)
            for cards in islice(plays, 4):
                taken = Give("play", " ".join(cards))
                if sorted(cards) != sorted(read_cards(action.cards)):
                    compared += 1
                    reason = COACH.contrast(view, action, taken).text
                    assert reason.message != explain(view, taken).text.message
    assert compared > 50


def test_a_hint_is_a_legal_move_with_a_reason_and_its_rule():
    table = Table(DECLARER).do("bid", bid=120)
    hint = granted("sandayi.hint", view=table.view(0), seconds=0)
    assert hint["reason"]["rule"] == "bury"
    assert hint["reason"]["text"].startswith("留")
    assert table.do(**hint["action"]).view(0)["phase"] == "trump"


def test_a_review_finds_no_fault_with_the_hint():
    for _, view, _ in moves_in(2, every=40):
        action = COACH.hint(view, Random(3)).action
        weighing = COACH.weigh(view, action, Random(3))
        assert (weighing.best, weighing.loss) == (action, 0)


def test_burying_the_best_trumps_is_a_loss():
    table = Table("H33 S22 BJ BJ LJ LJ SAAKKQ S9 S7 HA H4 H6 H8 C3 C6 C9 D4 D7 DJ", preset="common")
    view = table.do("bid", bid=120).view(0)
    action = {"type": "bury", "cards": "BJ BJ LJ LJ S2 S2 SK SK"}
    reply = granted("sandayi.weigh", view=view, action=action)
    assert reply["best"] != action
    assert reply["loss"] > 2
    assert f"平均少得 {reply['loss']} 分" in reply["worth"]
    assert granted("sandayi.weigh", view=view, action=action) == reply


def test_a_weighing_that_is_out_of_time_still_finds_a_gross_loss_in_a_few_deals(monkeypatch):
    table = Table("H33 S22 BJ BJ LJ LJ SAAKKQ S9 S7 HA H4 H6 H8 C3 C6 C9 D4 D7 DJ", preset="common")
    view = table.do("bid", bid=120).view(0)
    action = {"type": "bury", "cards": "BJ BJ LJ LJ S2 S2 SK SK"}
    scored, score = [], GAME.score
    monkeypatch.setattr(GAME, "score", lambda *given: scored.append(given) or score(*given))
    assert granted("sandayi.weigh", view=view, action=action, seconds=0)["loss"] > 0
    assert len(scored) == 2 * 12


def test_a_wild_bid_is_a_loss():
    view = Table("H3456789J S468Q10K C3579K10 D3456 DQ", preset="balanced").view(0)
    reply = granted("sandayi.weigh", view=view, action={"type": "bid", "bid": 120})
    assert reply["best"] == {"type": "pass"}
    # The bid loses nearly 10, and a defender with these cards up to 5.
    assert 5 < reply["loss"] <= 10


def test_an_illegal_action_is_refused_as_the_referee_would():
    for state, view, action in moves_in(10, every=7):
        wrong = Give(action.type if isinstance(action, Give) else "play", " ".join(view.cards[::6]))
        try:
            GAME.act(state, state.actor, wrong)
        except IllegalMove as refusal:
            with pytest.raises(IllegalMove) as caught:
                COACH.weigh(view, wrong, Random(0))
            assert str(caught.value) == str(refusal)


def test_only_the_seat_whose_turn_it_is_can_ask():
    view = Table("H33").view(1)
    assert refused("sandayi.hint", view=view)["rule"] == "turn"
    assert refused("sandayi.weigh", view=view, action={"type": "pass"})["rule"] == "turn"


def test_a_hint_does_not_open_on_a_losing_hand_as_a_bot_would():
    hand = "S2 H2 BJ SA SK SQ SJ S9 S8 S7 S6 S4 HA H9 H7 H5 H4 CA C10 C8 C5 C3 DQ D6 D3"
    view = Table("H33", "", "", hand).do("pass").do("pass").do("pass").view(3)
    assert granted("game.bot", view=view, level=3)["action"]["type"] == "bid"
    assert granted("sandayi.hint", view=view)["action"] == {"type": "pass"}


@pytest.mark.parametrize(
    ("action", "chance", "words"),
    [
        (Bid("bid", 90), 0.7, "约有 70% 的机会打成。"),
        (Bid("bid", 90), 0.4, "输得更多。"),
        (Pass(), 0.4, "可以不叫。"),
        (Pass(), 0.7, "不如让别人坐庄。"),
    ],
)
def test_advice_against_the_odds_says_why(action, chance, words):
    view = decode(View, Table("H33").do("bid", bid=70).view(1), "view")
    assert explain_bid(view, action, "S", lambda _: chance).render().endswith(words)
