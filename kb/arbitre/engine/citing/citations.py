"""The decorators that tie a function to the rules that it applies."""

from collections.abc import Callable
from functools import wraps
from inspect import unwrap
from typing import Any, NamedTuple, TypeVar, cast

from arbitre.engine.citing.events import Undetermined

Function = Callable[..., Any]
Decorated = TypeVar("Decorated", bound=Function)


class Citation(NamedTuple):
    """This function does what that rule said in that edition."""

    edition: str
    number: str
    """The rule's key: `601.1b~2` for the second rule of that number."""
    function: Function


class Applied(NamedTuple):
    """A cited function at work."""

    function: Function
    numbers: tuple[str, ...] = ()
    """Those of its rules that apply to the case in hand, if not all do."""


class Span(NamedTuple):
    """A run of dated editions, with both its ends."""

    first: str
    last: str

    def covers(self, edition: str) -> bool:
        return self.first <= edition <= self.last


CITATIONS: list[Citation] = []
QUESTIONS: dict[Function, list[Function]] = {}
"""Each point on which the eras differ, with its answers."""
HOLDS: dict[Function, list[Span]] = {}
"""For an answer, the editions outside the five eras that were read and found to give it."""
SILENT: dict[Function, list[Span]] = {}
"""For a question, the editions that were read and found to give none of its answers."""
_TRACED: set[Function] = set()


def implements(edition: str, *numbers: str) -> Callable[[Decorated], Decorated]:
    """Cite rules. The function takes the game first, and its events carry these rules."""

    def cite(function: Decorated) -> Decorated:
        rule = function if function in _TRACED else _traced(function)
        CITATIONS.extend(Citation(edition, number, rule) for number in numbers)
        return cast(Decorated, rule)

    return cite


def _traced(function: Function) -> Function:
    @wraps(function)
    def rule(game: Any, *arguments: Any, **options: Any) -> Any:
        game.trace.applying.append(whole)
        try:
            answer = function(game, *arguments, **options)
        finally:
            applied = game.trace.applying.pop()
        if answer:
            game.trace.consulted[applied] = None
        return answer

    whole = Applied(rule)
    _TRACED.add(rule)
    return rule


def question(silence: Decorated) -> Decorated:
    """Declare a point on which eras differ. The body runs in an era that has no answer."""

    @wraps(silence)
    def ask(game: Any, *arguments: Any, **options: Any) -> Any:
        return game.era.answers.get(ask, silence)(game, *arguments, **options)

    QUESTIONS[ask] = []
    return cast(Decorated, ask)


def answers(asked: Function) -> Callable[[Decorated], Decorated]:
    """Make a cited function the answer to a question, in the eras that it cites."""

    def register(rule: Decorated) -> Decorated:
        QUESTIONS[asked].append(rule)
        return rule

    return register


def holds(first: str, last: str) -> Callable[[Decorated], Decorated]:
    """Settle that these editions give this answer, whatever their wording is nearest to."""
    return lambda rule: _note_span(HOLDS, rule, Span(first, last))


def silent_in(first: str, last: str) -> Callable[[Decorated], Decorated]:
    """Settle that these editions do not answer this question, though a rule of theirs is near."""
    return lambda asked: _note_span(SILENT, asked, Span(first, last))


def _note_span(spans: dict[Function, list[Span]], function: Decorated, span: Span) -> Decorated:
    spans.setdefault(function, []).append(span)
    return function


def unless_silent(open_question: str) -> Callable[[Decorated], Decorated]:
    """In an era without this rule, the outcome is undetermined."""

    def silence(*arguments: Any, **options: Any) -> None:
        raise Undetermined(open_question)

    return lambda rule: _sole_answer(rule, silence)


def where_written(rule: Decorated) -> Decorated:
    """In an era without this rule, nothing happens."""
    return _sole_answer(rule, lambda *arguments, **options: None)


def _sole_answer(rule: Decorated, silence: Function) -> Decorated:
    asked = question(silence)
    answers(asked)(rule)
    return cast(Decorated, asked)


def beyond_format_1(rule: Decorated) -> Decorated:
    """Format 1's account was released rule for rule, so there this runs without being cited."""

    @wraps(rule)
    def either(game: Any, *arguments: Any) -> Any:
        return (unwrap(rule) if game.format_1 else rule)(game, *arguments)

    return cast(Decorated, either)
