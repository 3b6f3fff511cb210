"""The rules, a few to a function, with each era's version beside the others."""
