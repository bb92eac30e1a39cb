"""What level 2 sets store by, mostly in card points. The values are in a game's `tuned`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

Columns = Mapping[str, Sequence[float]]


@dataclass(frozen=True, slots=True, kw_only=True)
class Weights:
    """One side's judgement of card play. A lead scores its kind's weight plus its terms'."""

    # Leading a side suit. `ruffed` is by the risk that a foe trumps it, `partner` if a friend can.
    pair: float
    pair_higher: float
    pair_ruffed: float
    pair_partner: float
    pair_points: float
    tractor: float
    master: float
    master_ruffed: float
    master_partner: float
    master_splits: float
    master_unseen: float
    low_ruffed: float
    low_partner: float
    low_length: float
    low_points: float
    low_unseen_points: float
    gift: float
    hidden_void: float
    """The chance that a foe is out of a suit, however many of its cards are unseen."""

    # Leading trumps. `edge` is by how many more the hand has than an average other hand,
    # `late` grows as the hand shrinks, and `clears` counts when few trumps are still out.
    trump_pair: float
    trump_pair_higher: float
    trump_pair_edge: float
    trump_pair_top: float
    trump_pair_late: float
    trump_pair_clears: float
    trump_master: float
    trump_master_late: float
    trump_master_clears: float
    trump_master_edge: float
    trump_master_splits: float
    trump_low: float
    trump_low_edge: float
    trump_low_points: float
    trump_low_top: float
    trumps_drawn: float
    """Leading trumps when no foe has any."""
    trump_pair_points: float = 0
    """For each point in a pair, and each higher pair unseen."""
    trump_pair_fed: float = 0
    trump_low_fed: float = 0
    """For each foe out of trumps, who would throw points on the lead if it lost."""
    trump_cover: float = 0
    """The lowest trump that no point card beats, in place of the lowest. At 0 it is not tried."""
    trump_cover_points: float = 0
    """For each point among the unseen trumps."""

    trump_master_share: float
    """By how near its unbeatable trumps come to drawing all the others."""

    # While the defenders have no points, so that a sweep is on.
    clean_master: float
    clean_trump_master: float
    clean_trump_pair: float
    """For a pair that no unseen pair beats."""
    clean_points: float
    """Added to the stake of a trick that has any."""

    # Leading a bomb, which draws trumps from everyone.
    bomb: float = 0
    bomb_draws: float = 0
    bomb_edge: float = 0
    bomb_trumps: float = 0
    bomb_points: float = 0
    bomb_size: float = 0
    bomb_rank: float = 0
    bomb_late: float = 0
    lead_breaks_bomb: float = 0

    # Following: the chance to win.
    hold: float
    """That one unseen higher card is not played by a foe who has yet to play."""
    hold_pair: float
    miss: float
    """That a friend who has yet to play does not beat a foe with one unseen higher card."""
    rescue: float
    thin: float
    """With fewer cards of a suit unseen, a foe is taken to be able to trump it."""
    feed_at: float

    # Following: what is at stake, and what cards cost to spend.
    trick: float
    to_come: float
    own_points: float
    trump: float
    top_trump: float
    top_fade: float
    top_side: float
    splits: float
    breaks_bomb: float = 0
    last_trump: float
    kitty: float
    """Added to `last_trump` for each point that the declarer has buried."""
    bomb_cost: float = 0
    bomb_cost_early: float = 0
    bomb_cost_trumps: float = 0
    bomb_cost_size: float = 0
    bomb_stake: float = 0
    """For each card that a bomb makes everyone give up."""
    bomb_over: float = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class Keeping:
    """What each card of a side suit is worth to a declarer who is burying."""

    step: float
    ace: float
    five: float
    ten: float
    king: float
    pair: float
    pair_step: float
    pair_points: float
    bomb: float = 0
    void: float
    """What it gains to bury all of a suit but its aces and bombs."""


@dataclass(frozen=True, slots=True)
class Style:
    declaring: Weights
    defending: Weights
    keeping: Keeping

    def weights(self, declares: bool) -> Weights:
        return self.declaring if declares else self.defending


def style_from(play: Columns, keeping: Columns, column: int = 0) -> Style:
    """From a game's `tuned` tables. Each style has two columns of `play`: declarer, defender."""
    declaring, defending = (
        Weights(**{name: row[2 * column + side] for name, row in play.items()}) for side in range(2)
    )
    return Style(declaring, defending, Keeping(**{n: row[column] for n, row in keeping.items()}))
