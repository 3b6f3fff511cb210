"""What history knows and does not know, in words. `assets/js/history/words.js` mirrors it."""

from collections.abc import Sequence

from arbitre.diff.explanations import Explanation
from arbitre.text.edition_names import is_dated
from arbitre_site.language.strings import Strings

_MOST_NAMED = 3


def text_name(t: Strings, edition: str) -> str:
    """An edition's name, which says so if it was never in force."""
    name = t.edition(edition)
    return name if is_dated(edition) else t("history.unadopted", text=name)


def when(t: Strings, old: str, new: str, missing: Sequence[str]) -> str:
    """The date of a change, which is a span where releases are missing."""
    if missing:
        return t("history.between", old=t.edition(old), new=t.edition(new))
    return t.edition(new)


def release_title(t: Strings, old: str, new: str, missing: Sequence[str]) -> str:
    """The title of the report on two neighbouring editions."""
    if missing:
        return t("releases.span", old=t.edition(old), new=t.edition(new))
    return t("releases.release", edition=t.edition(new))


def gap(t: Strings, missing: Sequence[str], doubt: str = "") -> str:
    """A run of missing releases. `doubt` is what may date from them: `change` or `changes`."""
    dates, count = list(map(t.edition, missing)), len(missing)
    run = t("history.run", first=dates[0], last=dates[-1])
    named = t(
        "history.missing", count=count, dates=run if count > _MOST_NAMED else " · ".join(dates)
    )
    return f"{named} {t(f'history.{doubt}-may-date', count=count)}" if doubt else named


def explained(t: Strings, stated: Explanation) -> str:
    """A link or a removal, with its reason and whose reason that is."""
    end = "removed" if is_dated(stated.old_edition) else "dropped"
    return t(
        "history.linked" if stated.new else f"history.{end}",
        old=t.key(stated.old),
        new=", ".join(map(t.key, stated.new)),
        when=when(t, stated.old_edition, stated.new_edition, stated.missing),
        by=t("history.by-model" if stated.model_labelled else "history.by-user"),
        reason=stated.fr if t.language == "fr" else stated.en,
    )
