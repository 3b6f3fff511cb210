"""The bundled scenarios, played once for all the tests that look at them."""

import pytest

from arbitre.engine import bundled_scenarios, era, run
from arbitre.oracle.described import described_scenarios


@pytest.fixture(scope="session")
def runs():
    return {
        (name, edition): run(scenario, era(edition))
        for name, scenario in bundled_scenarios().items()
        for edition in scenario.eras
    }


@pytest.fixture(scope="session")
def described_runs():
    return {name: run(scenario, era()) for name, scenario in described_scenarios().items()}
