import pytest

from tests.engines.support import cases, check_case


@pytest.mark.parametrize("case", cases("sandayi."), ids=lambda case: case["why"])
def test_case(case):
    check_case(case)
