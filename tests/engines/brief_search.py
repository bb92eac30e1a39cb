import pytest

from kaizhuo.tricks.bots.two_decks import expert


@pytest.fixture
def brief_search(monkeypatch):
    """For tests of what a search may do, rather than of how well it does it."""
    monkeypatch.setattr(expert, "WORK", 200)
    monkeypatch.setattr(expert, "BID_DEALS", 8)
