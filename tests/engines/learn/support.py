"""Walking through a lesson, and making exercises."""

from functools import cache

from tests.engines.support import ask, granted


def scenes(game, lesson, choose=lambda scene: scene["prompt"]["action"], **more):
    moves = []
    while True:
        scene = granted("learn.lesson", game=game, lesson=lesson, moves=moves, **more)
        yield scene
        if not scene["prompt"]:
            assert len(moves) == scene["total"]
            return
        moves.append(choose(scene))


def said(game, lesson, **more):
    return [
        part["say"]
        for scene in scenes(game, lesson, **more)
        for part in (*scene["frames"], scene["prompt"])
        if part and part["say"]
    ]


def reply_to(game, lesson, words, action):
    """What comes of `action` at the prompt that holds `words`."""
    moves = []
    for scene in scenes(game, lesson):
        if words in scene["prompt"]["say"]["text"]:
            return ask("learn.lesson", game=game, lesson=lesson, moves=[*moves, action])
        moves.append(scene["prompt"]["action"])
    raise LookupError(words)


def last_view(game, lesson, **more):
    return list(scenes(game, lesson, **more))[-1]["frames"][-1]["view"]


SEEDS = 80


@cache
def made(game, kind):
    return [granted("learn.exercise", game=game, kind=kind, seed=seed) for seed in range(SEEDS)]


def right(reply):
    return [option for option in reply["exercise"]["options"] if option["right"]]


def figures(reply):
    words = right(reply)[0]["text"].replace("−", "-").replace("，", "、").split("、")
    return [int(word.split()[-1]) for word in words]
