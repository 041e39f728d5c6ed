import pytest

pytest.register_assert_rewrite("tests.domain.self_play.invariants", "tests.domain.self_play.probes")
