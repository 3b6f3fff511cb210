"""The reason behind a link that the project or the user has stated."""

from collections.abc import Mapping

from arbitre.lineage.curated import covers, heirs_in, is_stated, paths_from, stated
from arbitre.lineage.store import Lineage


class Reason(dict[str, str]):
    """A sentence or two, under `en` and `fr`."""

    def __init__(self, texts: Mapping[str, str], *, model_labelled: bool) -> None:
        super().__init__(texts)
        self.model_labelled = model_labelled
        """True for the project's reasons, and False for those of the user's `links.toml`."""


def reason_for(
    lineage: Lineage, old_edition: str, old_key: str, new_edition: str, new_key: str
) -> Reason | None:
    """Why a link of one step was stated; None for a link that was not.

    An empty `new_key` asks why a rule leads nowhere. None then means that nobody has read it.
    """
    for own in lineage.own_links:
        if (own.old_edition, own.old, own.new_edition) == (old_edition, old_key, new_edition):
            is_meant = new_key in (own.new or ("",))
            return Reason(own.reason, model_labelled=False) if is_meant else None
    if lineage.given_links:
        return None
    find = _of_draft if covers(old_edition, new_edition) else _of_correction
    texts = find(lineage, old_edition, old_key, new_edition, new_key)
    return Reason(texts, model_labelled=True) if texts else None


def _of_correction(
    lineage: Lineage, start: str, old_key: str, end: str, new_key: str
) -> Mapping[str, str] | None:
    for link, heirs, *_ in lineage.corrections(start, end).get(old_key, ()):
        if new_key in heirs:
            return link.reason
        if not (new_key or link.new) and old_key in lineage.step(start, end).removed:
            return link.reason
    return None


def _of_draft(
    lineage: Lineage, start: str, old_key: str, end: str, new_key: str
) -> Mapping[str, str] | None:
    if is_stated(start, end):
        link = stated(start, end).get(old_key)
        return link.reason if link and new_key in (link.new or ("",)) else None
    heirs = heirs_in(lineage.fingerprints(end), end)
    for key, path in paths_from(start):
        reached = [heir for landed in path[-1].new for heir in heirs.get(landed, ())]
        if key == old_key and new_key in (reached if path[-1].new else ("",)):
            return {lang: " ".join(link.reason[lang] for link in path) for lang in path[0].reason}
    return None
