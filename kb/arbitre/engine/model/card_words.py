"""The words in which format 1 describes its objects."""

TYPES = (
    "creature",
    "artifact",
    "enchantment",
    "aura",
    "equipment",
    "land",
    "planeswalker",
    "battle",
    "plane",
    "instant",
    "sorcery",
)
ZONES = ("battlefield", "hand", "library", "graveyard", "exile", "ante", "opening-hand")
KEYWORDS = (
    "flying",
    "reach",
    "first-strike",
    "double-strike",
    "trample",
    "deathtouch",
    "lifelink",
    "infect",
    "vigilance",
    "haste",
    "defender",
    "menace",
    "indestructible",
    "hexproof",
    "shroud",
    "flash",
    "banding",
    "plainswalk",
    "islandwalk",
    "swampwalk",
    "mountainwalk",
    "forestwalk",
    "world",
    "must-attack",
    "not-alone",
    "anyone-may-activate",
)
WHAT = {
    "grant": KEYWORDS,
    "forbid": (
        "win",
        "lose",
        "lose-for-life",
        "gain-life",
        "lose-life",
        "get-poison",
        "be-attacked",
    ),
    "skip": ("turn", "untap", "upkeep", "draw"),
}
DETAILS = {
    **dict.fromkeys(
        ("damage", "gain_life", "lose_life", "set_life", "poison", "cure", "draw"), "amount of"
    ),
    **dict.fromkeys(
        (
            "exchange_life",
            "redistribute_life",
            "may_pay_life",
            "extra_turn",
            "control_player",
            "win",
            "lose",
            "draw_game",
            "restart",
            "destroy",
            "exile",
            "counter",
            "tap",
            "untap",
            "attach",
            "sacrifice",
        ),
        "",
    ),
    "skip": "what",
    "token": "amount of size",
    "put_onto_battlefield": "under",
    "gain_control": "under until",
    "boost": "amount of until",
    "grant": "what until",
    "forbid": "what until",
    "prevent": "amount source combat until",
    "redirect": "amount source combat to until",
    "unless_pays": "amount then",
    "choose_mode": "then",
    "later": "then",
}
"""Each verb, with the keys that may go with it."""
STATIC_VERBS = ("gain_control", "boost", "grant", "forbid", "prevent", "redirect")
AMOUNTS = (
    *("life", "poison", "poisoned", "creatures", "hand", "last-attackers"),
    *("half-life-up", "half-life-down", "lowest-life", "opponents-poison", "kin"),
)
