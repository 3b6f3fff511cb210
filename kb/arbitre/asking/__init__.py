"""Answering a whole question: the cards that it names, their rulings, and the rules."""
