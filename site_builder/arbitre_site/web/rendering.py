"""Turning data into the files of a site."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from types import CodeType

import jinja2
from jinja2.bccache import Bucket

from arbitre.text.edition_names import is_dated
from arbitre_corpus import catalogue
from arbitre_site.language import history
from arbitre_site.language.strings import LANGUAGES, Strings
from arbitre_site.web import inline_script, urls
from arbitre_site.web.publisher import Publisher

File = tuple[str, bytes]
"""A path from the site's root, and its content."""


@dataclass(frozen=True, slots=True)
class Frame:
    """What the header and footer of a page say."""

    edition: str
    is_old: bool
    is_primer: bool
    book: str = ""
    level: str = ""
    """The events that a tournament document governs."""
    publisher: Publisher = field(default_factory=Publisher)

    @property
    def is_dated(self) -> bool:
        """Whether the edition was ever in force, unlike the prose and the draft."""
        return is_dated(self.edition)

    @property
    def newest_known(self) -> str:
        """The last edition that the catalogue knows to have followed this one, if any."""
        return max(catalogue.between(self.edition, book=self.book), default="")

    @property
    def is_superseded(self) -> bool:
        """Whether a later edition exists, held or not."""
        return self.is_old or not self.is_dated or bool(self.newest_known)


@dataclass(frozen=True, slots=True)
class Page:
    """One page in one language. The same path exists in each language."""

    language: str
    path: str
    """From the language's folder."""
    template: str
    title: str
    frame: Frame
    context: Mapping[str, object] = field(default_factory=dict)

    def render(self) -> File:
        """The page as a file of the site."""
        template = environment(self.language, self.path.count("/")).get_template(self.template)
        return f"{self.language}/{self.path}", template.render(self.context, page=self).encode()


def json_file(path: str, value: object) -> File:
    """Data for the browser."""
    return path, json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()


class _Compiled(jinja2.BytecodeCache):
    """Keeps each template's code in memory, as it is the same for every language and depth."""

    def __init__(self) -> None:
        self._code: dict[str, CodeType | None] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.code = self._code.get(bucket.key)

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key] = bucket.code


_COMPILED = _Compiled()


@cache
def environment(language: str, depth: int = 0) -> jinja2.Environment:
    """Templates for pages that lie `depth` folders below their language's.

    They get `t`, a `Strings`; `urls`; `history`, which words dates and reasons; `here`, the way up
    to the language's folder; and `root`.
    """
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("arbitre_site.web"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        bytecode_cache=_COMPILED,
    )
    here = "../" * depth
    templates.globals.update(
        t=Strings(language),
        urls=urls,
        history=history,
        here=here,
        root=f"{here}../",
        languages=LANGUAGES,
    )
    templates.globals["inline_script"] = inline_script
    return templates
