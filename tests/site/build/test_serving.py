"""The local server."""

from http.client import HTTPConnection
from urllib.parse import urlsplit

from arbitre_site.build.serving import open_server
from tests.site.browsing import served


def test_only_the_site_folder_is_served(tmp_path):
    (tmp_path / "public/site").mkdir(parents=True)
    (tmp_path / "public/site/a.js").write_text("let a;")
    (tmp_path / "private.txt").write_text("not for the browser")
    with served(tmp_path / "public/site") as address:
        answers = {}
        for path in ("/site/a.js", "/../private.txt", "/site/%2e%2e/%2e%2e/private.txt"):
            connection = HTTPConnection(urlsplit(address).netloc)
            connection.request("GET", path)
            answers[path] = connection.getresponse().status
    assert list(answers.values()) == [200, 404, 404]


def test_a_busy_port_is_explained_before_any_build(arbitre, tmp_path):
    with open_server(tmp_path, 0) as server:
        assert server.server_address[0] == "127.0.0.1"
        result = arbitre("serve", "--port", server.server_port)
    assert result.returncode == 1
    assert "--port" in result.stderr
    assert not arbitre.library.exists()


def test_a_missing_address_gets_the_sites_own_page(tmp_path):
    (tmp_path / "404.html").write_text("100% égaré", "utf-8")
    with served(tmp_path / "site") as address:
        connection = HTTPConnection(urlsplit(address).netloc)
        connection.request("GET", "/some/where")
        answer = connection.getresponse()
        assert (answer.status, answer.read().decode()) == (404, "100% égaré")
