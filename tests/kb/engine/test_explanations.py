"""A run gives the rule that decides a common question, at the line that this rule explains."""

import pytest

CITED = [
    ("assigns-none", "510.1a", "deathtouch-with-zero-power"),
    ("attacks-nothing", "506.4c", "attacked-planeswalker-leaves"),
    ("attacks-untapped", "702.20b", "vigilance-and-tap-abilities"),
    ("blocks-though-new", "302.6", "block-with-summoning-sickness"),
    ("blocks-too-many", "509.1a", "one-blocker-two-attackers"),
    ("chooses", "118.1", "what-counts-as-dying"),
    ("dealt-at-once", "510.2", "deathtouch-creature-hit-back"),
    ("divides-freely", "510.1c", "split-damage-among-blockers"),
    ("is-a-new-object", "400.7", "blink-dodges-removal"),
    ("is-a-new-object", "603.7c", "blink-escapes-delayed-sacrifice"),
    ("no-generic-left", "118.7a", "reduction-and-colored-mana"),
    ("no-priority-in-cleanup", "514.3", "cast-after-cleanup-discard"),
    ("not-a-spell", "113.9", "counterspell-on-an-ability"),
    ("not-countered", "101.2", "target-an-uncounterable-spell"),
    ("not-destroyed", "702.12b", "indestructible-versus-deathtouch"),
    ("not-destroyed", "702.12b", "indestructible-damage-plus-shrink"),
    ("not-destroyed", "702.12b", "until-end-of-turn-in-end-step"),
    ("not-enough-mana", "107.4c", "colorless-versus-generic"),
    ("not-playable", "305.1", "play-versus-cast-a-land"),
    ("one-is-lethal", "702.2c", "trample-with-deathtouch"),
    ("pays-the-rest", "601.2h", "kill-creature-being-sacrificed"),
    ("priority-in-step", "508.2", "flash-in-a-blocker"),
    ("priority-in-step", "513.1", "act-after-opponent-passes-turn"),
    ("requirement-excused", "508.1d", "must-attack-and-attack-tax"),
    ("resolves-at-once", "605.3b", "respond-to-mana-ability"),
    ("same-target-twice", "115.3", "one-word-target-two-creatures"),
    ("source-has-left", "113.7a", "kill-the-source-in-response"),
    ("stays-blocked", "509.1h", "blocker-removed-still-blocked"),
    ("targets", "603.3d", "mandatory-trigger-own-target"),
    ("total-cost", "118.9d", "kicker-on-a-free-spell"),
    ("tramples-freely", "702.19d", "trample-blocker-removed"),
    ("tramples-no-further", "702.19f", "trample-stops-at-a-planeswalker"),
    ("tramples-over", "702.19b", "trample-with-deathtouch"),
    ("triggers", "119.9", "life-gain-counts-events"),
    ("triggers", "603.2c", "one-or-more-triggers-once"),
    ("triggers", "603.3a", "stolen-creature-dies-trigger"),
    ("triggers", "603.6a", "creatures-entering-together"),
    ("unable-to-pay", "118.3", "ward-not-paid"),
    ("untargetable", "702.11b", "hexproof-in-response"),
    ("wrong-target", "115.4", "what-any-target-means"),
    ("wrong-timing", "702.6a", "equip-during-combat"),
]


def events(played, kind):
    return [event for frame in played.frames for event in frame.events if event.kind == kind]


@pytest.mark.parametrize(("kind", "rule", "name"), CITED)
def test_the_deciding_rule_is_cited_at_its_line(described_runs, kind, rule, name):
    found = events(described_runs[name], kind)
    assert rule in {each.number for event in found for each in event.references}


def test_a_rule_that_is_asked_at_each_check_is_told_once(described_runs):
    assert len(events(described_runs["indestructible-damage-plus-shrink"], "not-destroyed")) == 1


def test_a_source_that_left_by_its_own_trigger_event_needs_no_line(described_runs):
    assert not events(described_runs["stolen-creature-dies-trigger"], "source-has-left")
