import pytest

from tests.support.cases import all_cases, options_of, run_steps
from tests.support.tabletop import Tabletop

SEEDS = range(3)  # what a case leaves to chance must not matter


@pytest.mark.parametrize("case", all_cases())
def test_rule_case(case):
    for seed in SEEDS:
        run_steps(Tabletop(seed=seed, **options_of(case)), case)
