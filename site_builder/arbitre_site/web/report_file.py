"""A report as one HTML file that needs nothing else."""

from pathlib import Path

from markupsafe import Markup

from arbitre_site.language.safe_text import harmless
from arbitre_site.language.strings import Strings
from arbitre_site.reports import framing
from arbitre_site.reports.outline import Report
from arbitre_site.web.rendering import environment

_CSS = Path(__file__).parent / "assets/css"
_SHEETS = ("theme", "controls", "history", "changes", "print")


def html_of(t: Strings, cover: framing.Cover, report: Report) -> str:
    """It has the styles of the site's reports, and no script. It may be sent to a terminal."""
    styles = Markup("\n".join((_CSS / f"{name}.css").read_text("utf-8") for name in _SHEETS))
    template = environment(t.language).get_template("report.html")
    return harmless(template.render(cover=cover, report=report, styles=styles, framing=framing))
