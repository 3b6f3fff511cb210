"""The engine stands alone, so that a browser can run it."""

import subprocess
import sys

SCRIPT = """
import sys
before = set(sys.modules)
from arbitre import engine
engine.run(engine.parse_scenario('variant = "grand-melee"\\nplayers = 16'), engine.era())
for name in set(sys.modules) - before:
    if name.partition(".")[0] not in sys.stdlib_module_names:
        print(name)
"""


def test_it_loads_only_itself_and_the_standard_library():
    loaded = subprocess.run(
        [sys.executable, "-c", SCRIPT], capture_output=True, text=True, check=True
    ).stdout.split()
    assert "arbitre.engine.scenario.play" in loaded
    assert [name for name in loaded if not name.startswith("arbitre.engine")] == ["arbitre"]
