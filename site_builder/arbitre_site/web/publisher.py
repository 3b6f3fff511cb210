"""What whoever publishes a site says of it: where it stands, and where mistakes are reported."""

import re
from dataclasses import dataclass
from urllib.parse import quote, urlsplit

from arbitre_corpus.errors import ArbitreError

PLACEHOLDER = "{url}"
_HOST = re.compile(r"[\w-]+(?:\.[\w-]+)*\.?|[0-9a-f]*:[0-9a-f:.]+", re.ASCII)
_MAILBOXES = re.compile(r"[^@/:,]+@[^@/:,]+(?:,[^@/:,]+@[^@/:,]+)*")
_LEFT_AS_TYPED = "%/:?#@!$&()*+,;="


@dataclass(frozen=True, slots=True)
class Publisher:
    """Each address is blank, or as `checked_base_url` and `checked_report_url` give it."""

    base_url: str = ""
    report_url: str = ""

    def address(self, path: str) -> str:
        """Of a file of the site: absolute if it can be, and else from the site's root."""
        return self.base_url + quote(path)

    def report_link(self, path: str) -> str:
        """Where to report a mistake on this page."""
        return self.report_url.replace(PLACEHOLDER, quote(self.address(path), safe=""))


def checked_base_url(typed: str) -> str:
    """The address of the site's folder, in ASCII and with a final slash."""
    url = _web_address(typed, ("https", "http"), "https://example.org/rules/")
    if "?" in url or "#" in url:
        raise ArbitreError("the address of a folder has no `?` and no `#`.")
    if urlsplit(url).path.endswith((".html", ".htm")):
        raise ArbitreError("give the address of the site's folder, not that of a page.")
    return url.rstrip("/") + "/"


def checked_report_url(typed: str) -> str:
    """An address with `PLACEHOLDER` in it. Mail and GitHub's issues both take it as `body`."""
    typed = typed.strip()
    if re.search("[{}]", typed.replace(PLACEHOLDER, "")):
        raise ArbitreError(f"the only placeholder is {PLACEHOLDER}.")
    if typed.lower().startswith("mailto:"):
        if not _MAILBOXES.fullmatch(typed[len("mailto:") :].partition("?")[0]):
            raise ArbitreError("give one such as mailto:judges@example.org.")
        url = "mailto:" + _quoted(typed[len("mailto:") :])
    else:
        url = _web_address(typed, ("https",), "https://example.org/form or mailto:me@example.org")
    url = url.replace(quote(PLACEHOLDER), PLACEHOLDER)
    if PLACEHOLDER in url:
        return url
    if re.search("[?&]body=", url):
        raise ArbitreError(f"put {PLACEHOLDER} in its body, where the page's address should go.")
    start, mark, fragment = url.partition("#")
    return f"{start}{'&' if '?' in start else '?'}body={PLACEHOLDER}{mark}{fragment}"


def _web_address(typed: str, schemes: tuple[str, ...], example: str) -> str:
    refusal = ArbitreError(f"give a whole address, such as {example}")
    try:
        url = urlsplit(typed.strip())
        host, port = (url.hostname or "").encode("idna").decode(), url.port
    except ValueError:
        raise refusal from None
    if url.scheme not in schemes or not _HOST.fullmatch(host) or not typed.strip().isprintable():
        raise refusal
    if "@" in url.netloc:
        raise ArbitreError("every page would show the name and password in this address.")
    rest = typed.strip().partition("//")[2].removeprefix(url.netloc)
    host = f"[{host}]" if ":" in host else host
    return f"{url.scheme}://{host}{f':{port}' if port else ''}{_quoted(rest)}"


def _quoted(typed: str) -> str:
    if not typed.isprintable() or "\\" in typed:
        raise ArbitreError("an address holds no backslash and no control character.")
    return quote(re.sub("%(?![0-9A-Fa-f]{2})", "%25", typed), safe=_LEFT_AS_TYPED)
