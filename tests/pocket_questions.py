"""Questions on the pocket cards and a few more, with the cards that each names."""

from tests.pocket_cards import FACES, face

ASKED_FACES = [
    *FACES,
    face(
        "Ring of Bogs",
        "Artifact",
        "{T}: Add {B}.",
        ("Anneau des tourbières",),
        [
            ("2030-01-01", "Sacrificing it is allowed while it is tapped."),
            ("2030-01-01", "An exiled one makes nothing."),
        ],
    ),
    face("Lifelink", "Enchantment — Aura", french=("Lien de vie",)),
    face("Dismay", "Instant", french=("Désarroi",)),
    face("Hang Back", "Instant", "Exile target creature.", ("Suspendre",)),
    face("Bogcaster Adept", "Creature — Wizard", edhrecRank=7),
]
NAMINGS = [
    ("Can Marsh Heron block Marsh Baron?", ["Marsh Heron", "Marsh Baron"]),
    ("mon heron des marais peut bloquer ?", ["Marsh Heron"]),
    ("MON HÉRON DES MARAIS MEURT", ["Marsh Heron"]),
    ("Et l’He\u0301ron des marais ?", ["Marsh Heron"]),
    ("Is Marsh Heron’s ability a mana ability?", ["Marsh Heron"]),
    ("I have two Marsh Herons", ["Marsh Heron"]),
    ("J'ai deux Hérons des marais", ["Marsh Heron"]),
    ("Je lance Crue en réponse", ["Ebb // Flood"]),
    ("what is the mana value of ebb/flood", ["Ebb // Flood"]),
    ("does quillon have haste", ["Quillon, Ætherist's Heir"]),
    ("Quillon, Aetherists Heir attacks", ["Quillon, Ætherist's Heir"]),
    ("Can I respond to Bogcaster?", ["Bogcaster Adept"]),
    ("Can Dismay target it?", ["Dismay"]),
    ("je joue desarroi sur sa créature", ["Dismay"]),
    ("Dismay", ["Dismay"]),
    ("My opponent conceded in dismay. Do I win?", []),
    ("He blocks Marsh Heron, to my dismay", ["Marsh Heron"]),
    ("Does Lifelink stack?", []),
    ("Le lien de vie se cumule ?", []),
    ("I cast Lifelink on it", ["Lifelink"]),
    ("Can Marsh Herron block Marhs Baron?", ["Marsh Heron", "Marsh Baron"]),
    ("je sacrifie l'aneau des tourbières", ["Ring of Bogs"]),
    ("Does Ring of Logs untap?", ["Ring of Bogs"]),
    ("Is Odile, Reed Quene an elf?", ["Odile, Reed Queen"]),
    ("I cast Dismey", ["Dismay"]),
    ("My friend Dismey conceded", []),
    ("Which Player goes first?", []),
    ("constructor __proto__ 😀", []),
]
