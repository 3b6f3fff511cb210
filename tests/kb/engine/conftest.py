"""The bundled scenarios, played once for all the tests that look at them."""

import pytest

from arbitre.engine import bundled_scenarios, era, run


@pytest.fixture(scope="session")
def runs():
    return {
        (name, edition): run(scenario, era(edition))
        for name, scenario in bundled_scenarios().items()
        for edition in scenario.eras
    }
