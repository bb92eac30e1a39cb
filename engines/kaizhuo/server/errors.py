"""The ways in which a room refuses, beside the engine's five."""

from kaizhuo.core.errors import Refusal


class NoRoom(Refusal):
    code = "room"


class BadToken(Refusal):
    code = "token"


class OtherProtocol(Refusal):
    code = "protocol"


class Locked(Refusal):
    code = "locked"


class Removed(Refusal):
    code = "removed"


class Replaced(Refusal):
    code = "replaced"


class OwnerOnly(Refusal):
    code = "owner"


class NotStored(Refusal):
    code = "storage"
