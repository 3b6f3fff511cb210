"""The kinds of phrase in card text, each with what its phrases mean.

Until `pronouns.py` settles them, a selector may be `doer`, the subject of the sentence, or a
pronoun that starts with a question mark.
"""

from arbitre.oracle.grammar import Category

number = Category("a number")
"""An amount that stands before a noun: `two`, `X`, `that many`."""
amount = Category("an amount")
"""`the number of Forests you control`"""
each_of = Category("what is counted")
"""The amount for what follows `for each`."""
comparison = Category("a comparison")
"""`3 or less`, as a kind of `Count` and an amount."""
condition = Category("a condition")
duration = Category("a duration")
"""`Effect.until`, with `Effect.condition`."""
mana = Category("mana")
"""Symbols, as one upper-case string."""
counter_kind = Category("a kind of counter")

descriptor = Category("a word before or for a noun")
restriction = Category("words after a noun")
"""A `Filter` to add to the noun's. Its zones, if it has any, take the place of the noun's."""
noun = Category("a noun")
party = Category("players or objects")
"""A selector."""
whose = Category("a possessive")
"""The selector for `your`, `its`, `target player's`."""

action = Category("what a player does")
"""Effects in which the player is `doer`."""
behaviour = Category("what an object does")
"""Effects in which the object is `doer`."""
change = Category("what an object or a player is, has or can't do")
"""Continuous effects on `doer`, for a static ability or for a duration."""
standing = Category("a continuous effect")
"""Continuous effects with their subjects, for a static ability or for a duration."""
clause = Category("a clause")
"""Effects."""
sentence = Category("a sentence")
"""Effects. It does not take the full stop."""
rider = Category("a sentence about the earlier ones")
"""A function from the effects so far to the new ones, or to None."""
instructions = Category("sentences")

cost_part = Category("a part of a cost")
"""Effects, for you to pay."""
cost = Category("a cost")
event = Category("a trigger event")
"""Patterns."""
happens = Category("what a trigger event's subject does")
"""Patterns in which the subject is `doer`."""
limit = Category("a sentence that limits an ability")
"""A function from the ability to the new one, or to None."""
keyword = Category("a keyword")
"""An `Ability`."""
granted = Category("abilities that are granted")
ability = Category("a line of text")
"""Abilities."""
