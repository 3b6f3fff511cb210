"""Debian's WebKit and Firefox, and Chromium, each driven as one tab that opens pages and runs code.

Playwright drives only its own patched builds of the first two, so they get the W3C's protocols.
"""

import json
import os
import re
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager, suppress

import httpx
from websockets.sync.client import connect

from arbitre_site.build.serving import HOST
from tests.needs import need

PATIENCE = 90
QUIET_FIREFOX = {
    "app.normandy.enabled": False,
    "app.shield.optoutstudies.enabled": False,
    "browser.newtabpage.enabled": False,
    "browser.region.update.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    # No name is looked up, so nothing but a page at a loopback address can be asked for.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "nimbus.rollouts.enabled": False,
}


def eventually(attempt):
    """The first true result, or the last one when patience runs out."""
    deadline = time.monotonic() + PATIENCE
    while not (result := attempt()) and time.monotonic() < deadline:
        time.sleep(0.05)
    return result


class Tab:
    """`go(address)` loads a page, and `evaluate(expression)` gives a promised or plain value."""

    def __init__(self, go, evaluate):
        self.go, self.evaluate = go, evaluate

    def open(self, address):
        self.go(address)
        self.find("html[data-ready]")

    def find(self, selector, text=""):
        """Wait for an element that holds this text, and give the expression that names it."""
        element = (
            f"[...document.querySelectorAll({json.dumps(selector)})]"
            f".find((each) => each.textContent.includes({json.dumps(text)}))"
        )
        found = eventually(lambda: self.evaluate(f"Boolean({element})"))
        assert found, (selector, text, self.evaluate("[location.href, document.body.innerText]"))
        return element

    def click(self, selector, text=""):
        self.evaluate(f"{self.find(selector, text)}.click()")


@contextmanager
def _running(program, *arguments, home, env=None, **options):
    need(shutil.which(program), f"{program} is not on PATH")
    own = {"PATH": os.environ["PATH"], "HOME": str(home), "LANG": "C.UTF-8", **(env or {})}
    with subprocess.Popen(
        [program, *arguments], env=own, text=True, start_new_session=True, **options
    ) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)


def _free_port():
    with socket.create_server((HOST, 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def webkit(home):
    """WebKitGTK, through WebDriver, on a screen of its own. It makes no request unasked."""
    port = _free_port()
    with (
        _running("Xvfb", "-displayfd", "1", home=home, stdout=subprocess.PIPE) as screen,
        _running(
            "WebKitWebDriver",
            f"--port={port}",
            home=home,
            env={
                "DISPLAY": f":{screen.stdout.readline().strip()}",
                "NO_AT_BRIDGE": "1",
                "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
            },
        ),
        httpx.Client(
            base_url=f"http://{HOST}:{port}",
            timeout=PATIENCE,
            transport=httpx.HTTPTransport(retries=8),
            trust_env=False,
        ) as client,
    ):

        def send(path, **body):
            response = client.post(path, json=body)
            assert response.is_success, response.text
            return response.json()["value"]

        session = f"/session/{send('/session', capabilities={})['sessionId']}"
        yield Tab(
            lambda address: send(f"{session}/url", url=address),
            lambda code: send(f"{session}/execute/sync", script=f"return {code}", args=[]),
        )


@contextmanager
def firefox(home):
    """Firefox, through the WebDriver BiDi that it speaks itself."""
    settings = (f'user_pref("{name}", {json.dumps(on)});\n' for name, on in QUIET_FIREFOX.items())
    (home / "user.js").write_text("".join(settings))
    arguments = ["--headless", "--profile", home, "--remote-debugging-port", "0", "about:blank"]
    log = home / "log"
    with log.open("w") as stderr, _running("firefox-esr", *arguments, home=home, stderr=stderr):
        listening = eventually(lambda: re.search(r"ws://\S+(?=\n)", log.read_text("utf-8")))
        assert listening, log.read_text("utf-8")
        with connect(f"{listening[0]}/session", proxy=None, open_timeout=PATIENCE) as channel:

            def send(method, **params):
                channel.send(json.dumps({"id": 1, "method": method, "params": params}))
                reply = json.loads(channel.recv(PATIENCE))
                assert reply["type"] == "success", reply
                return reply["result"]

            def evaluate(code):
                expression = f"(async () => JSON.stringify((await ({code})) ?? null))()"
                answer = send(
                    "script.evaluate", expression=expression, target=tab, awaitPromise=True
                )
                assert answer["type"] == "success", answer
                return json.loads(answer["result"]["value"])

            send("session.new", capabilities={})
            tab = {"context": send("browsingContext.create", type="tab")["context"]}
            yield Tab(
                lambda url: send("browsingContext.navigate", url=url, wait="complete", **tab),
                evaluate,
            )


@contextmanager
def chromium(browser):
    """A new profile of Playwright's browser."""
    with browser.new_context() as context:
        page = context.new_page()
        yield Tab(page.goto, page.evaluate)
