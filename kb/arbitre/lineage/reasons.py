"""The reason behind a link that the project or the user has stated."""

from arbitre.lineage.curated import covers, heirs_in, is_stated, paths_from, stated
from arbitre.lineage.store import Lineage


def reason_for(
    lineage: Lineage, old_edition: str, old_key: str, new_edition: str, new_key: str
) -> dict[str, str] | None:
    """Why a link was stated, under `en` and `fr`; None for a link that was not.

    An empty `new_key` asks why a rule leads nowhere.
    """
    for own in lineage.own_links:
        if (own.old_edition, own.old, own.new_edition) == (old_edition, old_key, new_edition):
            return dict(own.reason) if new_key in (own.new or ("",)) else None
    if lineage.given_links or not covers(old_edition, new_edition):
        return None
    if is_stated(old_edition, new_edition):
        link = stated(old_edition, new_edition).get(old_key)
        return dict(link.reason) if link and new_key in (link.new or ("",)) else None
    heirs = heirs_in(lineage.fingerprints(new_edition), new_edition)
    for key, path in paths_from(old_edition):
        reached = [heir for landed in path[-1].new for heir in heirs.get(landed, ())]
        if key == old_key and new_key in (reached if path[-1].new else ("",)):
            return {lang: " ".join(link.reason[lang] for link in path) for lang in path[0].reason}
    return None
