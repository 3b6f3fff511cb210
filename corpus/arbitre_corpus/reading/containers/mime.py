"""The body of a MIME message: a page that a browser saved as one file, or an e-mail."""

from email import message_from_bytes

from arbitre_corpus.errors import ArbitreError


def body_of(data: bytes) -> bytes:
    """The first part that is a page or a text, without its transfer encoding."""
    try:
        for part in message_from_bytes(data).walk():
            body = part.get_payload(decode=True)
            if part.get_content_type() in ("text/html", "text/plain") and isinstance(body, bytes):
                return body
    except (RecursionError, ValueError) as error:
        raise ArbitreError("it is a damaged web archive; save the page again.") from error
    raise ArbitreError("it is a message without text; save its attachment and add that.")
