"""Driving the table as a player does. Its board is the family's."""

from tests.games.tiles.board import OWN, PUBLIC, make

__all__ = ["OWN", "PUBLIC", "make"]
