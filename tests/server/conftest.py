from contextlib import ExitStack

import pytest

from kaizhuo.server.app import make_app
from kaizhuo.server.files import Site
from kaizhuo.server.hall import Hall
from kaizhuo.server.limits import Limits
from kaizhuo.server.live import Services
from kaizhuo.server.store import Store
from steps.serving import PREFIX, running
from tests.server.seeded import seed_deals


@pytest.fixture
def tiny_site(tmp_path):
    (tmp_path / "site/assets/app-0123").mkdir(parents=True)
    (tmp_path / "site/index.html").write_text("开桌", "utf-8")
    return tmp_path / "site"


@pytest.fixture
def serve(tmp_path, tiny_site, caplog):
    """`serve(people=3)` starts a server with such limits, and gives its address."""
    seed_deals(1)
    with ExitStack() as stack:

        def start(**limits):
            hall = Hall(Services(Store(tmp_path / "data"), Limits(**limits)))
            return stack.enter_context(running(make_app(Site(tiny_site, PREFIX), hall)))

        yield start
    assert not [each for each in caplog.get_records("call") if each.levelname == "ERROR"]
