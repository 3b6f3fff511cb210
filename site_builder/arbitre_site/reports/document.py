"""A report as one HTML file that needs nothing else."""

from pathlib import Path

from markupsafe import Markup

from arbitre_site.cli.terminal import harmless
from arbitre_site.rendering import environment
from arbitre_site.reports import wording
from arbitre_site.reports.outline import Report
from arbitre_site.voice import Voice

_CSS = Path(__file__).parent.parent / "assets/css"
_SHEETS = ("theme", "controls", "history", "changes", "print")


def html_of(t: Voice, cover: wording.Cover, report: Report) -> str:
    """It has the styles of the site's reports, and no script. It may be sent to a terminal."""
    styles = Markup("\n".join((_CSS / f"{name}.css").read_text("utf-8") for name in _SHEETS))
    template = environment(t.language).get_template("report.html")
    return harmless(template.render(cover=cover, report=report, styles=styles, wording=wording))
