"""Break each cited function of the engine in small ways, and count how many a scenario catches.

Run `python tools/mutate_engine.py [--survivors] [MODULE...]`. It fails when some cited function
can be emptied without failing a scenario.
"""

import argparse
import ast
import inspect
import signal
import sys
from collections import Counter
from collections.abc import Iterator
from copy import deepcopy
from itertools import islice
from types import CodeType
from typing import Any
from unittest.mock import patch

from arbitre.engine import Scenario, bundled_scenarios, era, run
from arbitre.engine.citing.citations import Applied, Function
from arbitre.engine.citing.eras import LATEST, cited, is_of_an_era
from arbitre.engine.model.game import Trace
from arbitre.oracle.described import described_scenarios

Case = tuple[Scenario, str]
SECONDS_PER_RUN = 1.0
SWAPS: dict[type, type] = {
    ast.Lt: ast.LtE,
    ast.LtE: ast.Lt,
    ast.Gt: ast.GtE,
    ast.GtE: ast.Gt,
    ast.Eq: ast.NotEq,
    ast.NotEq: ast.Eq,
    ast.In: ast.NotIn,
    ast.NotIn: ast.In,
    ast.Is: ast.IsNot,
    ast.IsNot: ast.Is,
    ast.And: ast.Or,
    ast.Or: ast.And,
    ast.Add: ast.Sub,
    ast.Sub: ast.Add,
    ast.Mult: ast.Add,
    ast.FloorDiv: ast.Mult,
}


def only_tells(node: ast.AST) -> bool:
    """Reporting an event decides nothing, so it is left alone."""
    call = node.value if isinstance(node, ast.Expr) else node
    return isinstance(call, ast.Call) and getattr(call.func, "attr", "") in ("say", "because")


def replacements(node: ast.AST) -> Iterator[ast.AST]:
    """The wrong versions of one node."""
    wrong: Any = deepcopy(node)
    if isinstance(node, ast.Compare):
        wrong.ops[0] = SWAPS[type(node.ops[0])]()
        yield wrong
    elif isinstance(node, ast.BoolOp | ast.BinOp | ast.AugAssign) and type(node.op) in SWAPS:
        wrong.op = SWAPS[type(node.op)]()
        yield wrong
    elif isinstance(node, ast.If | ast.IfExp):
        wrong.test = ast.UnaryOp(ast.Not(), wrong.test)
        yield wrong
    elif isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not | ast.USub):
        yield wrong.operand
    elif isinstance(node, ast.Constant) and isinstance(node.value, int):
        yield ast.Constant(not node.value if isinstance(node.value, bool) else node.value + 1)
    is_call = isinstance(node, ast.Expr) and isinstance(node.value, ast.Call)
    sets_state = isinstance(node, ast.Assign) and not isinstance(
        node.targets[0], ast.Name | ast.Tuple
    )
    if is_call or sets_state or isinstance(node, ast.Raise):
        yield ast.Pass()


def places(node: ast.AST) -> Iterator[tuple[ast.AST, str, int | None, ast.AST]]:
    """Each node under this one, with its parent, field and index."""
    for name, value in ast.iter_fields(node):
        for index, child in enumerate(value) if isinstance(value, list) else [(None, value)]:
            skipped = name in ("args", "returns") and isinstance(node, ast.FunctionDef)
            if isinstance(child, ast.AST) and not (
                skipped or name == "annotation" or only_tells(child)
            ):
                yield node, name, index, child
                yield from places(child)


def put(parent: ast.AST, name: str, index: int | None, child: ast.AST) -> None:
    if index is None:
        setattr(parent, name, child)
    else:
        getattr(parent, name)[index] = child


def mutants(function: Function) -> Iterator[tuple[str, CodeType]]:
    """The function doing nothing at all, then with each small fault in turn."""
    definition: Any = ast.parse(inspect.getsource(function)).body[0]
    definition.decorator_list = []

    def compiled() -> CodeType:
        module = compile(ast.fix_missing_locations(ast.Module([definition], [])), "mutant", "exec")
        return next(code for code in module.co_consts if isinstance(code, CodeType))

    body, definition.body = definition.body, [ast.Pass()]
    yield "does nothing", compiled()
    definition.body = body
    for parent, name, index, child in list(places(definition)):
        for wrong in replacements(child):
            put(parent, name, index, wrong)
            before, after = (ast.unparse(n).splitlines()[0][:70] for n in (child, wrong))
            yield f"{before} -> {after}", compiled()
            put(parent, name, index, child)


def calls_of(scenario: Scenario, edition: str) -> list[Function]:
    """Each call of a cited function in a run."""
    calls: list[Function] = []

    class Recording(list[Applied]):
        def append(self, applied: Applied) -> None:
            calls.append(applied.function)
            super().append(applied)

    with patch("arbitre.engine.scenario.play.Trace", lambda: Trace(applying=Recording())):
        run(scenario, era(edition))
    return calls


def cases_by_function(scenarios: list[Scenario]) -> dict[Function, list[Case]]:
    """For each function of the five eras, the runs that call it, shortest first."""
    runs = []
    for scenario in scenarios:
        for edition in scenario.eras or [LATEST]:
            calls = calls_of(scenario, edition)
            runs.append((len(calls), set(calls), (scenario, edition)))
    runs.sort(key=lambda each: each[0])
    return {
        function: [case for _, seen, case in runs if function in seen]
        for function in filter(is_of_an_era, cited())
    }


def name_of(function: Function) -> str:
    return f"{function.__module__.rpartition('.')[2]}.{function.__name__}"


def is_caught(cases: list[Case]) -> bool:
    """By an unmet expectation, a crash or a run that never ends."""
    for place, (scenario, edition) in enumerate(cases):
        signal.setitimer(signal.ITIMER_VIRTUAL, SECONDS_PER_RUN)
        try:
            failed = bool(run(scenario, era(edition)).mismatches)
        except Exception:
            failed = True
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        if failed:
            cases.insert(0, cases.pop(place))
            return True
    return False


def time_out(*_: object) -> None:
    raise TimeoutError


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("modules", nargs="*", help="only these modules of arbitre.engine.rules")
    parser.add_argument("--survivors", action="store_true", help="list each mutant not caught")
    parser.add_argument("--empty-only", action="store_true", help="only empty each function")
    parser.add_argument("--format-1", action="store_true", help="play only those scenarios")
    options = parser.parse_args()
    scenarios = {**bundled_scenarios(), **({} if options.format_1 else described_scenarios())}
    signal.signal(signal.SIGVTALRM, time_out)
    cases, tally, unearned = cases_by_function([*scenarios.values()]), Counter[bool](), []
    for function in cases:
        name, plain = name_of(function), inspect.unwrap(function)
        if options.modules and name.partition(".")[0] not in options.modules:
            continue
        original, results = plain.__code__, []
        for fault, code in islice(mutants(plain), 1 if options.empty_only else None):
            plain.__code__ = code
            results.append(is_caught(cases[function]))
            plain.__code__ = original
            if options.survivors and not results[-1]:
                print(f"{name}: {fault}", flush=True)
        tally.update(results)
        if not results[0]:
            unearned.append(name)
    if not tally:
        parser.error("no cited function is in those modules")
    print(f"Caught {tally[True]} of {tally.total()} mutants ({tally[True] / tally.total():.1%}).")
    print(f"Functions that can be emptied unnoticed: {', '.join(unearned) or 'none'}.")
    return 1 if unearned else 0


if __name__ == "__main__":
    sys.exit(main())
