"""Reading the tournament documents: the IPG, the JAR and the MTR, in English or translated."""

from arbitre_corpus.reading.policy.reader import read_policy, read_policy_pdf

__all__ = ["read_policy", "read_policy_pdf"]
