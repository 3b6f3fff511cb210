"""The course of a game, step by step."""
