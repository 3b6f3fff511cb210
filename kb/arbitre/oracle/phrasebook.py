"""The modules that add phrases, which must be loaded before any text is read."""

# ruff: noqa: F401
import arbitre.oracle.phrases.actions
import arbitre.oracle.phrases.attachments
import arbitre.oracle.phrases.changes
import arbitre.oracle.phrases.chapters
import arbitre.oracle.phrases.combat
import arbitre.oracle.phrases.combat_keywords
import arbitre.oracle.phrases.combat_rules
import arbitre.oracle.phrases.conditions
import arbitre.oracle.phrases.costs
import arbitre.oracle.phrases.counters
import arbitre.oracle.phrases.delays
import arbitre.oracle.phrases.designations
import arbitre.oracle.phrases.entering
import arbitre.oracle.phrases.keywords
import arbitre.oracle.phrases.land_plays
import arbitre.oracle.phrases.lines
import arbitre.oracle.phrases.linked
import arbitre.oracle.phrases.mana
import arbitre.oracle.phrases.nouns
import arbitre.oracle.phrases.numbers
import arbitre.oracle.phrases.parties
import arbitre.oracle.phrases.past_events
import arbitre.oracle.phrases.preventing
import arbitre.oracle.phrases.protection
import arbitre.oracle.phrases.replacing
import arbitre.oracle.phrases.sentences
import arbitre.oracle.phrases.targeting
import arbitre.oracle.phrases.tokens
import arbitre.oracle.phrases.trigger_changes
import arbitre.oracle.phrases.trigger_keywords
import arbitre.oracle.phrases.triggers
import arbitre.oracle.phrases.turn_changes
