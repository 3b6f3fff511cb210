"""Three editions of an invented rulebook, with a French translation of the first."""

FIRST, SECOND, THIRD = "2031-01-10", "2032-02-20", "2033-03-30"

BOWING = "A duelist bows toward the referee before shuffling the marbles in the velvet pouch."
LANTERN = "The lantern keeper relights every extinguished candle at dawn, from left to right."
FERRY = "A ferry carries at most {} passengers across the river during a single crossing."
TOLL = "Whoever boards pays the boatman one copper coin. See rule {}."
HOSTILE = "A sign may read <script>alert(1)</script> & {{ 7 * 7 }} ]]> or <img src=x> in chalk."

RULES = {
    FIRST: [BOWING, FERRY.format("three"), TOLL.format("100.2"), HOSTILE],
    SECOND: [BOWING, LANTERN, FERRY.format("three"), TOLL.format("100.3"), HOSTILE],
    THIRD: [LANTERN, FERRY.format("five"), TOLL.format("100.2"), HOSTILE],
}
DATES = {FIRST: "January 10, 2031", SECOND: "February 20, 2032", THIRD: "March 30, 2033"}
FRENCH = """Ces règles sont en vigueur à partir du 10 janvier 2031.

100. Généralités

100.1. Un duelliste salue l'arbitre avant de mêler les billes dans la bourse de velours.

100.2. Un bac transporte au plus trois passagers sur la rivière pendant une traversée.

100.3. Quiconque embarque paie une pièce de cuivre au passeur. Voir la règle 100.2.
"""


def edition_text(edition):
    rules = [f"100.{number}. {text}" for number, text in enumerate(RULES[edition], 1)]
    ferry = next(rule[:5] for rule in rules if "A ferry" in rule)
    return "\n\n".join(
        [
            f"These rules are effective as of {DATES[edition]}.",
            "1. Game Concepts",
            "100. General",
            *rules,
            "Glossary",
            f"Boatman\nThe person who rows. See rule {ferry}.",
            "Credits",
            "Nobody.\n",
        ]
    )


def stock(command, *editions, french=False):
    """Add these editions to the command's library."""
    folder = command.library.with_name("pocket")
    folder.mkdir(parents=True, exist_ok=True)
    texts = {edition: edition_text(edition) for edition in editions}
    for name, text in (texts | ({"french": FRENCH} if french else {})).items():
        (folder / f"{name}.txt").write_text(text, "utf-8")
    command.succeed("add", folder)
    return command
