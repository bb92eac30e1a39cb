"""Level 2's leads: each suit offers its best pair, its top card and a low one."""

from kaizhuo.core.scratch import remembered
from kaizhuo.tricks.bits import FIRST_PACK, Layout, pairs_of
from kaizhuo.tricks.bots.two_decks.spending import bombs_of, generous, stingy
from kaizhuo.tricks.bots.two_decks.weights import Weights
from kaizhuo.tricks.shapes import BOMB_SIZE
from kaizhuo.tricks.table import Table

Lead = tuple[float, int]
"""A lead's merit, and its cards."""

_FEW_TRUMPS, _RIVALS = 4, 3
_VOID_CHANCE = [(2 / 3) ** unseen for unseen in range(25)]


def leads(table: Table, w: Weights) -> list[Lead]:
    seat, layout, lacks = table.seat, table.layout, table.lacks
    hand, trumps, declarer = table.hands[seat], layout.trumps, table.declarer
    if _is_one_play(table, hand):
        return [(0, hand)]
    unseen = table.unseen()
    # The suits that foes and friends are known to trump, and those where no foe has a pair.
    foes = friends = 0
    foes_have_trumps, unpaired = False, -1
    for other in ((seat + 1) & 3, (seat + 2) & 3, (seat + 3) & 3):
        may_ruff = unseen & trumps and not lacks[other] & trumps
        if seat == declarer or other == declarer:
            unpaired &= table.unpaired[other] | lacks[other]
            if may_ruff:
                foes, foes_have_trumps = foes | lacks[other], True
        elif may_ruff:
            friends |= lacks[other]
    rival_pairs = unseen & unseen >> 1 & FIRST_PACK & ~unpaired
    pairs, armed = hand & hand >> 1 & FIRST_PACK, table.armed[seat]
    above_at, worth_at = layout.above_at, layout.worth_at
    found: list[Lead] = []
    for suit in layout.sides:
        if not (held := hand & suit):
            continue
        left = (unseen & suit).bit_count()
        ruffed = 1 if foes & suit else foes_have_trumps and w.hidden_void + _VOID_CHANCE[left]
        partner = 1 if friends & suit else 0
        if mine := pairs & suit:
            cards = _best_run(layout, mine)
            top = cards.bit_length()
            merit = w.pair + w.pair_ruffed * ruffed + w.pair_partner * partner
            if cards.bit_count() > 2:
                merit += w.tractor
            else:
                higher = (rival_pairs & above_at[top]).bit_count()
                merit += higher * (w.pair_higher + w.pair_points * worth_at[top])
            found.append((merit, cards))
        top = held.bit_length()
        if not unseen & above_at[top]:
            cards = 1 << top - 1
            merit = w.master + w.master_ruffed * ruffed + w.master_partner * partner
            merit += 0 if table.taken & layout.counters else w.clean_master
            merit += w.master_unseen * left + (w.master_splits if cards & 3 * mine else 0)
            found.append((merit, cards))
        cards = stingy(layout, held, armed)
        merit = w.low_ruffed * ruffed + w.low_partner * partner + w.low_length * held.bit_count()
        merit += w.low_unseen_points * (unseen & suit & layout.counters).bit_count()
        found.append((merit + w.low_points * worth_at[cards.bit_length()], cards))
        if partner and ruffed < 1 and held & layout.counters:
            found.append((w.gift, generous(layout, held, armed)))
    rivals = unseen & trumps
    edge = (hand & trumps).bit_count() - rivals.bit_count() / 3
    if hand & trumps:
        found += _trump_leads(table, w, rivals, rival_pairs, edge, foes_have_trumps)
    if armed:
        found = [(m + w.lead_breaks_bomb, c) if c & armed else (m, c) for m, c in found]
        draws = min(12, rivals.bit_count()) if foes_have_trumps else 0
        for cards in bombs_of(layout, armed):
            merit = w.bomb + w.bomb_draws * draws + w.bomb_edge * edge
            merit += w.bomb_trumps * (cards & trumps).bit_count()
            merit += w.bomb_points * layout.points(cards) + w.bomb_size * (
                cards.bit_count() - BOMB_SIZE
            )
            merit += w.bomb_rank * layout.ladder.step[layout.card_at[(cards & -cards).bit_length()]]
            found.append((merit + w.bomb_late / ((hand ^ cards).bit_count() or 1), cards))
    return found


def _trump_leads(
    table: Table, w: Weights, rivals: int, rival_pairs: int, edge: float, foes_have_trumps: bool
) -> list[Lead]:
    layout, seat = table.layout, table.seat
    held, above_at = table.hands[seat] & layout.trumps, layout.above_at
    base = 0 if foes_have_trumps else w.trumps_drawn
    guard, late = w.last_trump, 1 / table.hands[seat].bit_count()
    few = 0 < rivals.bit_count() <= _FEW_TRUMPS
    fed, clean = 0, not table.taken & layout.counters
    if seat == table.declarer:
        guard += w.kitty * layout.points(table.kitty)
        fed = sum(1 for lacks in table.lacks if lacks & layout.trumps)
    found: list[Lead] = []
    if pairs := held & held >> 1 & FIRST_PACK:
        cards = _best_run(layout, pairs)
        top = cards.bit_length()
        merit = base + w.trump_pair + w.trump_pair_edge * edge
        merit += w.trump_pair_late * late + w.trump_pair_clears * few
        if cards.bit_count() > 2:
            merit += w.tractor
        else:
            each = w.trump_pair_higher + w.trump_pair_points * layout.worth_at[top]
            merit += (each + w.trump_pair_fed * fed) * (rival_pairs & above_at[top]).bit_count()
        merit += w.clean_trump_pair if clean and not rival_pairs & above_at[top] else 0
        merit += w.trump_pair_top * w.top_fade ** (rivals & above_at[top]).bit_count()
        found.append((merit - guard if cards == held else merit, cards))
    top = held.bit_length()
    if not rivals & above_at[top]:
        cards = 1 << top - 1
        merit = base + w.trump_master + w.trump_master_edge * edge
        merit += w.trump_master_late * late + w.trump_master_clears * few
        masters = (held >> max(0, rivals.bit_length() - 2)).bit_count()
        merit += w.trump_master_share * min(1, _RIVALS * masters / (rivals.bit_count() + _RIVALS))
        merit += w.clean_trump_master * clean
        merit += w.trump_master_splits if cards & 3 * pairs else 0
        found.append((merit - guard if cards == held else merit, cards))
    lows = [(base, stingy(layout, held, table.armed[seat]))]
    if w.trump_cover and (points := rivals & layout.counters):
        covers = held & above_at[points.bit_length()] & ~(3 * pairs)
        if covers > lows[0][1] and not covers & lows[0][1]:
            merit = base + w.trump_cover + w.trump_cover_points * layout.points(points)
            lows.append((merit, covers & -covers))
    for merit, cards in lows:
        top = cards.bit_length()
        merit += w.trump_low + w.trump_low_edge * edge + w.trump_low_points * layout.worth_at[top]
        merit += w.trump_low_top * w.top_fade ** (rivals & above_at[top]).bit_count()
        merit += w.trump_low_fed * fed
        found.append((merit - guard if cards == held else merit, cards))
    return found


def _is_one_play(table: Table, hand: int) -> bool:
    if not hand & (hand - 1) or hand == 3 * (hand & -hand & FIRST_PACK):
        return True
    if (
        not hand & ~table.layout.trumps
        and is_free_to_throw(table)
        and unbeatable_trumps(table) == hand
    ):
        return True
    if hand != table.armed[table.seat] and hand != 3 * (hand & FIRST_PACK):
        return False
    return bool(table.as_bomb(hand) or table.layout.shape(hand)[1])


def _others_lack_trumps(table: Table) -> bool:
    lacks, seat = table.lacks, table.seat
    return bool(lacks[seat - 1] & lacks[seat - 2] & lacks[seat - 3] & table.layout.trumps)


def is_free_to_throw(table: Table) -> bool:
    rules = table.rules
    return rules.may_throw and (not rules.throws_wait or _others_lack_trumps(table))


def unbeatable_trumps(table: Table) -> int:
    """The seat's pairs and loose trumps that no unseen cards could beat in a throw."""
    layout = table.layout
    held, rivals = table.hands[table.seat] & layout.trumps, table.unseen() & layout.trumps
    if _others_lack_trumps(table):
        return held

    def not_below(cards: int) -> int:
        top = cards.bit_length()
        return layout.level_at[top] | layout.above_at[top] if cards else held

    return held & (not_below(rivals) | 3 * pairs_of(held) & not_below(pairs_of(rivals)))


@remembered
def _best_run(layout: Layout, pairs: int) -> int:
    """The longest tractor among one suit's `pairs`, or else the highest pair."""
    best, length = 3 << pairs.bit_length() - 1, 2
    if pairs & pairs >> 2 or (pairs & layout.standing and pairs & (pairs - 1)):
        while runs := layout.runs(pairs, length):
            best, length = runs[-1], length + 1
    return best
