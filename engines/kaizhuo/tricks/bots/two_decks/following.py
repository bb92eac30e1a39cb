"""Level 2's follows: the chance to take the trick, times what is in it, less the cards spent."""

from kaizhuo.tricks.bits import FIRST_PACK
from kaizhuo.tricks.bots.two_decks.spending import bombs_of, generous, pay, stingy
from kaizhuo.tricks.bots.two_decks.weights import Weights
from kaizhuo.tricks.table import Table


def follow(table: Table, w: Weights) -> int:
    seat, layout, suit, size = table.seat, table.layout, table.suit, table.size
    hand, declarer, turn, trumps = table.hands[seat], table.declarer, table.turn, layout.trumps
    held, armed = hand & suit, table.armed[seat]
    ours = (table.winner == declarer) == (seat == declarer)
    if turn == 4:
        return pay(table, generous if ours else stingy)
    may_bomb = armed and table.may_bomb(hand)
    if held.bit_count() == size and not may_bomb:
        return held

    pool, beaters = held or hand & trumps, table.beaters
    winners = (pool if size == 1 else pool & pool >> 1 & FIRST_PACK) & beaters
    if not winners and not may_bomb:
        # Many follows need no odds: there is nobody to wait for, or no points to give.
        if turn == 3:
            return pay(table, generous if ours else stingy)
        if not (held if held.bit_count() > size else hand) & layout.counters:
            return pay(table, stingy)

    # What those yet to play might still beat the trick with.
    unseen = table.live ^ hand ^ table.kitty if seat == declarer else table.live ^ hand
    foes = friends = 0
    if turn < 3:
        for place in range(1, 4 - turn):
            other = (seat + place) & 3
            lacks = table.lacks[other]
            reach = trumps & ~lacks if lacks & suit else suit
            if seat == declarer or other == declarer:
                if not lacks & trumps and (unseen & suit).bit_count() < w.thin * size:
                    reach |= trumps
                foes |= reach & ~table.unpaired[other] if size > 1 else reach
            else:
                friends |= reach
        rivals = unseen if size == 1 else unseen & unseen >> 1 & FIRST_PACK if size == 2 else 0
        foes, friends = foes & rivals, friends & rivals
    hold = w.hold if size == 1 else w.hold_pair
    if ours:
        chance = hold ** (foes & beaters).bit_count()
    elif friends & beaters:
        chance = 1 - w.miss ** ((friends & beaters).bit_count() / size)
        if foes:
            chance *= w.rescue
    else:
        chance = 0
    choose = generous if chance > w.feed_at else stingy
    best = choose(layout, held, armed) if held and size == 1 else pay(table, choose)

    if not may_bomb and (not winners or (chance == 1 and not best & beaters)):
        return best

    stake = layout.points(table.pile) + w.trick + w.to_come * (3 - turn) * size
    if table.pile & layout.counters and not table.taken & layout.counters:
        stake += w.clean_points
    gain, tried = -1e9, 0
    beating = contenders(table, winners, foes)
    for cards in (best, *beating):
        if cards == tried:
            continue
        tried, top = cards, cards.bit_length()
        wins = cards in beating or (size < 3 and cards == (2 * size - 1) * (cards & winners))
        odds = hold ** (foes & layout.beaters_at[top]).bit_count() if wins else chance
        points = layout.worth_at[top] if size == 1 else layout.points(cards)
        value = odds * stake + (odds - 0.5) * points * w.own_points
        height = w.top_fade ** (unseen & layout.above_at[top]).bit_count()
        if cards & trumps:
            value -= (cards & trumps).bit_count() * (w.trump + w.top_trump * height)
            if cards & trumps == hand & trumps:
                buried = layout.points(table.kitty) if seat == declarer else 0
                value -= w.last_trump + w.kitty * buried
        else:
            value -= size * w.top_side * height
        if cards & armed:
            value -= w.breaks_bomb
        if cards & 3 * (hand & hand >> 1 & FIRST_PACK) and size == 1:
            value -= w.splits
        if value > gain:
            gain, chosen = value, cards
    if may_bomb:
        for cards in bombs_of(layout, armed):
            value = stake + 0.5 * layout.points(cards) * w.own_points - w.bomb_cost
            value -= w.bomb_cost_early * (hand ^ cards).bit_count() + w.bomb_cost_size * size
            value -= w.bomb_cost_trumps * (cards & trumps).bit_count()
            value += w.bomb_stake * cards.bit_count() + (w.bomb_over if table.bomb else 0)
            last = cards == hand and not (ours and table.bomb)
            if (value > gain or last) and table.as_bomb(cards):
                gain, chosen = value, cards
    return chosen


def contenders(table: Table, winners: int, threats: int) -> list[int]:
    """The plays worth trying among those that beat the trick: cheap, rich, safe and high."""
    layout = table.layout
    if not winners:
        return []
    if table.size > 2:
        hand = table.hands[table.seat]
        pool = hand & table.suit or hand & layout.trumps
        runs = layout.runs(pool & pool >> 1 & FIRST_PACK, table.pairs)
        return [run for run in runs if table.beaters >> run.bit_length() - 1 & 1][:1]
    both = 3 if table.size == 2 else 1
    armed = table.armed[table.seat]
    if not winners & (winners - 1):
        return [both * winners]
    found = [both * stingy(layout, winners, armed)]
    if winners & layout.counters:
        found.append(both * generous(layout, winners, armed))
    if threats & table.beaters:
        top = threats.bit_length()
        safe = winners & (layout.above_at[top] | 3 << (top - 1 & ~1))
        if safe:
            found.append(both * (safe & -safe))
        else:
            found.append(both << winners.bit_length() - 1)
    return found
