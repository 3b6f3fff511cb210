"""The phrases of card text, by subject. `phrasebook.py` lists these modules."""
