"""The engines, for pages that are being built."""

import json
from typing import Any

from kaizhuo import api


def outcome(op: str, **arguments: object) -> Any:
    return json.loads(api.call(json.dumps({"op": op, **arguments})))


def ask(op: str, **arguments: object) -> Any:
    """The engine's reply. A refusal stops the build."""
    reply = outcome(op, **arguments)
    if not reply["ok"]:
        raise ValueError(f"{op} {arguments} was refused: {reply['error']['message']}")
    return reply
