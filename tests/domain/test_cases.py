import pytest

from tests.support.cases import all_cases, options_of, run_steps
from tests.support.tabletop import Tabletop


@pytest.mark.parametrize("case", all_cases())
def test_rule_case(case):
    run_steps(Tabletop(**options_of(case)), case)
