"""Glossary terms in the text of rules."""
