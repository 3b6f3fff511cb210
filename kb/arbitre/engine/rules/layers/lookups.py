"""Which layers the words of an effect look at, so that dependency is tried only where it can be."""

from __future__ import annotations

from arbitre.engine.model.characteristics import Layer
from arbitre.engine.model.phrases import Count, Quality, parts_of

_SIZE = {Layer.TYPE, Layer.DEFINED_SIZE, Layer.SET_SIZE, Layer.MODIFIED_SIZE, Layer.SWITCHED_SIZE}
_NOTHING = (
    *("is", "holds", "opponent", "controller", "owner", "attached-to", "token", "tapped"),
    *("attacking", "blocking", "number", "counters", "life", "hand", "poison", "not-negative"),
    *("sum", "times", "at-most", "at-least", "exactly", "less", "greater", "not", "all", "any"),
)
_READS: dict[str, set[Layer]] = {
    **{kind: set() for kind in _NOTHING},
    "name": {Layer.TEXT},
    "type": {Layer.TEXT, Layer.TYPE},
    "color": {Layer.COLOR},
    "keyword": {Layer.TEXT, Layer.TYPE, Layer.ABILITIES},
    "mana-value": set(),
    "power": _SIZE,
    "toughness": _SIZE,
}


def may_read(words: object, layer: Layer) -> bool:
    """A kind of quality or amount that is not listed may read anything."""
    kinds = (part.kind for part in parts_of(words) if isinstance(part, Quality | Count))
    return any(layer in _READS.get(kind, (layer,)) for kind in kinds)
