"""The home page's questions about what is at hand, and the styles that answer them."""

from collections.abc import Iterable
from dataclasses import dataclass

from steps.games import About, copies, families, games

MOST_PEOPLE = 6
"""The last answer stands for any more."""


@dataclass(frozen=True)
class Answer:
    id: str
    label: str
    rules_out: list[str]
    """The games that cannot be played at a real table then."""


def _unless(fitting: Iterable[About]) -> list[str]:
    keys = {about.key for about in fitting}
    return [key for key in games() if key not in keys]


def questions() -> dict[str, list[Answer]]:
    """One person more than a game seats can take turns."""
    every = games().values()
    found = {
        "几个人": [
            Answer(
                f"people-{count}",
                f"{count}{'+' * (count == MOST_PEOPLE)}",
                _unless(x for x in every if x.people[0] <= count <= x.people[1] + 1),
            )
            for count in range(1, MOST_PEOPLE + 1)
        ]
    }
    for number, thing in enumerate(dict.fromkeys(thing for x in every for thing in x.needs)):
        found[thing] = [
            Answer(
                f"have-{number}-{count}",
                copies("", count) if count else "没有",
                _unless(x for x in every if x.needs.get(thing, 0) <= count),
            )
            for count in sorted({0, *(x.needs.get(thing, 0) for x in every)})
        ]
    return found


def answering_styles() -> str:
    """They hide what is ruled out, unless everything is, so the page needs no script."""
    answers = [answer for each in questions().values() for answer in each]

    def without(kin: Iterable[About]) -> str:
        ticked = ([f"#{x.id}:checked" for x in answers if each.key in x.rules_out] for each in kin)
        return ".kz-home" + "".join(f":has({','.join(ids)})" for ids in ticked)

    nothing_fits = without(games().values())
    hidden = [f"{without([about])} [data-version={key}]" for key, about in games().items()]
    hidden += [f"{without(kin)} [data-game={kin[0].key}]" for kin in families().values()]
    hidden.append(f"{nothing_fits} [data-advice=some]")
    shown = f"{nothing_fits} :is([data-version],[data-game],[data-advice=none])"
    return f"{','.join(hidden)} {{ display: none }} {shown} {{ display: grid }}"
