"""Cards on what follows from a rule's condition, which is what a player asks a judge."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from arbitre.references.grammar import find_citations
from arbitre.study.cards import BLANK, Author, Card, Kind, Text
from arbitre.study.material import Material
from arbitre.study.questions import written_question
from arbitre.study.sentences import statements
from arbitre.text.similarity import words_of

_QUOTED_OR_ASIDE = re.compile(r"“[^”]*?(?=,?”)|\([^)]*\)")
_NEXT_CLAUSE = re.compile(
    r",”? (?=(?:the|that|those|this|it|its|they|their|each|all|no|nothing)\b)"
)
_LONGEST_CONDITION, _LONGEST_OUTCOME = 240, 130
# Many things follow from a short condition, and only a blunt one can be told from the rest.
_SPECIFIC_CONDITION, _BLUNT_OUTCOME = 70, 45
_MOST_SENTENCES = 3
_FEWEST_WORDS_ADDED = 2
_MOST_WITH_ONE_OUTCOME = 3
_POINTING_WORDS = words_of("a the that those this it its they their is are")
# The sentence is one step of a procedure.
_NEEDS_ITS_NEIGHBOURS = re.compile(
    r"^If (?:the|any|either|there is) |\bsuch an? |\bthis (?:way|step|process|action)|\babove\b"
    r"|\bthe (?:initial|specified) "
)
# After such a sentence, the first outcome was only the start of the answer.
_GOES_ON = re.compile(
    r"(?:If|Then|Otherwise|First|However|Rather|Instead|In that case"
    r"|They|It|The player|That player)\b"
)
# It only permits, names or announces what the condition has already said.
_SAYS_NOTHING = re.compile(
    r"\bdo(?:es)? so\.$|\bannounces\b|\baccordingly\b|\bas appropriate|\blinked\b|\bhas a chance\b"
    r"|^it means\b|\breferred to as\b|\bhas been\b|\bis also an? |\bwill specify\b|\bappropriate\b"
)


def outcome_cards(material: Material, keys: Iterable[str]) -> Iterator[Card]:
    """One for each of these rules that opens with a condition and settles it at once."""
    edition = material.edition
    conditional = [rule.text for rule in edition.rules.values() if rule.text.startswith("If ")]
    openings = {sentence for text in conditional for sentence in statements(text)[:1]}
    outcomes: Counter[str] = Counter()
    for key in keys:
        if material.graph.is_primer and (question := written_question(material, key)):
            yield Card(Kind.CLOZE, key, key, question, (key,))
            continue
        sentences = statements(edition.text_of(key))
        is_settled = 0 < len(sentences) <= _MOST_SENTENCES and not any(
            map(_GOES_ON.match, sentences[1:])
        )
        start = outcome_start(sentences[0]) if is_settled else 0
        if not start or edition.children(key) or not stands_alone(sentences[0]):
            continue
        condition, outcome = sentences[0][:start], sentences[0][start:]
        # A condition from which another rule draws something else has two answers.
        has_one_answer = sum(each.startswith(condition) for each in openings) == 1
        if has_one_answer and outcomes[outcome] < _MOST_WITH_ONE_OUTCOME:
            outcomes[outcome] += 1
            prompt = Text(f"{condition}{BLANK}.", *_french_prompt(material, key))
            if prompt.french or not material.graph.is_primer:
                yield Card(Kind.CLOZE, key, key, prompt, (key,))


def outcome_start(sentence: str) -> int:
    """Where the outcome of an "If…" sentence starts, or 0 if it would make a poor question."""
    if not sentence.startswith("If ") or find_citations(sentence):
        return 0
    bare = _QUOTED_OR_ASIDE.sub(lambda found: "#" * len(found[0]), sentence)
    cuts = [found.end() for found in _NEXT_CLAUSE.finditer(bare)]
    if len(cuts) != 1 or ", “" in sentence:
        return 0
    condition, outcome = sentence[: cuts[0]], sentence[cuts[0] :]
    longest = _LONGEST_OUTCOME if len(condition) >= _SPECIFIC_CONDITION else _BLUNT_OUTCOME
    fits = len(condition) <= _LONGEST_CONDITION and len(outcome) <= longest
    return cuts[0] if fits and _adds_something(condition, outcome) else 0


def stands_alone(sentence: str) -> bool:
    """Whether it can be understood without what comes before it."""
    return not _NEEDS_ITS_NEIGHBOURS.search(sentence)


def _adds_something(condition: str, outcome: str) -> bool:
    # Nearly every keyword has a rule on its multiple instances, and they all say the same.
    if _SAYS_NOTHING.search(outcome) or "multiple instances" in condition:
        return False
    # Nothing in the condition points to what follows an "even if".
    added = set(words_of(outcome.partition(" even ")[0])).difference(
        words_of(condition), _POINTING_WORDS
    )
    return len(added) >= (1 if len(outcome) <= _BLUNT_OUTCOME else _FEWEST_WORDS_ADDED)


def _french_prompt(material: Material, key: str) -> tuple[str, Author | None]:
    """A translation with the same shape and one comma to cut it at, or else our own question."""
    if french := material.translated.get(key):
        condition, *rest = "".join(statements(french.text)[:1]).split(", ")
        if re.match("S(?:i |[’'])", condition) and len(rest) == 1:
            return f"{condition}, {BLANK}.", french.author
    question = written_question(material, key)
    return (question.french, question.french_by) if question else ("", None)
