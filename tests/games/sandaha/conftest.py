import pytest

from kaizhuo.sandaha.bots import bidding, levels


@pytest.fixture
def brief_search(monkeypatch):
    monkeypatch.setattr(levels, "WORK", 300)
    monkeypatch.setattr(bidding, "DEALS", 16)
