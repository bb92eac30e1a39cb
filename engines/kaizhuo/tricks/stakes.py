"""The two tables in which a host sets the stakes: each bid's unit, and the factors."""

from collections.abc import Mapping
from functools import partial

from kaizhuo.core.house_rules import Condition, Switch, switch
from kaizhuo.core.text import Message
from kaizhuo.tricks import messages as msg
from kaizhuo.tricks.rules import Anchor

MOST_UNIT = 1000
MOST_FACTOR = 20


def unit_table(usual: Mapping[int, int], only_with: Mapping[int, Condition]) -> dict[str, int]:
    """A row for every bid, in their order. `only_with` has those that other switches can bar."""
    rows = {str(bid): partial(msg.UNIT_ROW, bid=bid) for bid in usual}
    barred = {str(bid): condition for bid, condition in only_with.items()}
    spec = Switch("table", msg.UNITS, msg.UNITS_HELP, Anchor.UNIT, rows, 1, MOST_UNIT, {}, barred)
    return switch({str(bid): unit for bid, unit in usual.items()}, spec)


def factor_table(
    help: Message, rule: str, only_with: Mapping[str, Condition], **rows: tuple[Message, int]
) -> dict[str, int]:
    """Each row is a label and its usual factor."""
    labels = {name: label for name, (label, _) in rows.items()}
    spec = Switch("table", msg.FACTORS, help, rule, labels, 1, MOST_FACTOR, {}, only_with)
    return switch({name: usual for name, (_, usual) in rows.items()}, spec)
