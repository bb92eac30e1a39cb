from tests.engines.brief_search import brief_search

__all__ = ["brief_search"]
