"""The family's driver plays this table."""

from tests.site.tricks import OWN, PUBLIC, make

__all__ = ["OWN", "PUBLIC", "make"]
