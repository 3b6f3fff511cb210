"""Invented tournament documents, in the shapes of the real ones, and a French translation."""

IPG_2030 = """\
Magic Infraction Procedure Guide
Effective March 5, 2030
Introduction
This guide is for regattas run at Competitive level. Picnics use Judging at Regular REL.
1. General Philosophy
A steward keeps the river fair, and explains each decision to both crews before they row on.
1.1. Backing Up
A steward may send both boats back to the last buoy that they passed together, and start again.
2. Rowing Errors
These slips happen on the water. A third one in a day costs the crew the heat that it is rowing.
2.1. Rowing Error — Lost Oar\tWarning
Definition
A rower lets go of an oar and the current carries it beyond the reach of anyone in the boat.
Examples
A. An oar slides out of its lock while the rower waves to a heron.
B. A rower drops an oar to bail out water.
Philosophy
Wet hands slip, and nobody gains a length by it.
Additional Remedy
Hand the crew a spare oar. If the boat has drifted, back it up (see section 1.1).
Upgrade: If the oar strikes another boat, the penalty is a Game Loss.
2.2. Rowing Error — Late Launch\tGame Loss
Definition
A crew is still on the jetty when the bell rings for its heat, as MTR section 1.2 describes.
Additional Remedy
Give the other crew the time that it spent waiting, and ring the bell once more.
Downgrade: A crew that launches within a minute receives a Warning.
Appendix A — Penalty Quick Reference
Infraction\tPenalty
Lost Oar\tWarning
Late Launch\tGame Loss
All trademarks are property of the Pebble Society.
"""
_NEW = """\
2.1. Rowing Error — Missed Buoy\tNo Penalty
Definition
A boat passes a marker on the wrong side without anybody aboard noticing the mistake.
"""
IPG_2031 = (
    IPG_2030.replace("2030", "2031")
    .replace("2.2. ", "2.3. ")
    .replace("2.1. Rowing Error — Lost Oar", _NEW + "2.2. Rowing Error — Dropped Oar")
    .replace("Lost Oar\t", "Missed Buoy\tNone\nDropped Oar\t")
)
MTR_2030 = """\
Magic: The Gathering Tournament Rules
Effective March 5, 2030
1. Regatta Basics
1.1 Boats
Each crew brings one boat, which pays its toll (see the Comprehensive Rules, rule 100.2).
Crews are ranked by:
1. Heats won
2. Oars kept
1.2 The Bell
The bell opens each heat. The Infraction Procedure Guide has late crews; Appendix A has times.
• One ring calls the crews.
• Two rings start them.
Appendix A—Times
Heat\tMinutes
First\t50
Final\t90
"""
JAR_2030 = """\
Judging at Regular Rules Enforcement Level (REL)
Updated March 5, 2030
A picnic is for fun, so teach the crews and keep the boats moving.
Common Issues
A player loses an oar
Lend them another, and let them carry on from where they are.
A player bumps a boat
Have them say sorry and push off gently.
General Unwanted Behaviors
• Splashing the swans.
Serious Problems
Whoever sinks a boat on purpose goes home.
"""
FRENCH_IPG_2030 = """\
Guide des procédures et infractions de Magic
Applicable au 5 mars 2030
Traduit par Odile Batelier
Introduction
Ce guide sert aux régates de niveau Compétitif. Les pique-niques suivent Arbitrer en jeu convivial.
1. Philosophie générale
Le commissaire veille à l’équité sur la rivière, et il explique chaque décision aux équipages.
1.1. Retour en arrière
Le commissaire peut renvoyer les deux barques à la dernière bouée qu’elles ont passée ensemble.
2. Erreurs de rame
Ces maladresses arrivent sur l’eau. La troisième de la journée coûte sa manche à l’équipage.
2.1. Erreur de rame — Aviron perdu
Définition
Un rameur lâche un aviron, et le courant l’emporte hors de portée de la barque.
Pénalité
Avertissement
Exemples
A. Un aviron glisse pendant que le rameur salue un héron.
B. Un rameur lâche un aviron pour écoper.
Philosophie
Les mains mouillées glissent, et personne n’y gagne une longueur.
Procédure supplémentaire
Donnez un aviron de rechange. Si la barque a dérivé, ramenez-la (voir la section 1.1).
Aggravation : si l’aviron heurte une autre barque, la pénalité est une Perte de partie.
2.2. Erreur de rame — Départ tardif
Pénalité : Perte de partie
Définition
Un équipage est encore sur le ponton quand la cloche sonne, comme le décrit la section 1.2 des MTR.
Procédure supplémentaire
Rendez à l’autre équipage le temps qu’il a passé à attendre, et sonnez la cloche une fois de plus.
Annexe A — Aide-mémoire des pénalités
Infraction\tPénalité
Aviron perdu\tAvertissement
Départ tardif\tPerte de partie
"""
FRENCH_JAR_2030 = """\
Arbitrer en jeu convivial
Effectif au 5 mars 2030
Un pique-nique est fait pour le plaisir : formez les équipages et laissez avancer les barques.
Les soucis du quotidien
Un joueur perd un aviron
Prêtez-lui un autre aviron, et il repart de la place où il est.
Un joueur heurte une barque
Il présente ses excuses et s’écarte sans à-coups.
Conduites à décourager
• Éclabousser les cygnes.
Problèmes graves
Qui coule une barque exprès rentre à la maison.
"""
POLICY = {
    "ipg-2030": IPG_2030,
    "ipg-2031": IPG_2031,
    "mtr-2030": MTR_2030,
    "jar-2030": JAR_2030,
    "ipg-fr": FRENCH_IPG_2030,
    "jar-fr": FRENCH_JAR_2030,
}


def shelve(folder, *names, with_rules=False):
    """A library of these documents, by default all. Pocket rules spare it the primer's work."""
    from arbitre_corpus.flags import Flags
    from arbitre_corpus.library import Library
    from arbitre_corpus.library.adding import add_bytes
    from tests.pocket_rules import THIRD, edition_text

    for name in names or POLICY:
        add_bytes(Library(folder), POLICY[name].encode(), f"{name}.txt", name, Flags())
    if with_rules:
        add_bytes(Library(folder), edition_text(THIRD).encode(), "rules.txt", "rules", Flags())
    return folder
