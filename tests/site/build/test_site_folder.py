"""A build replaces its own folder whole, and no other."""

from pathlib import Path

import pytest

from arbitre import ArbitreError, open_graph
from arbitre_site.build import building
from arbitre_site.build.site_folder import discard_if_unrecorded
from arbitre_site.build.site_record import RECORD
from arbitre_site.web.site import Part


@pytest.fixture
def build(monkeypatch, pocket_arbitre, tmp_path):
    """Builds a site of the given parts. Each call counts as a change of library."""
    graph, calls = open_graph(pocket_arbitre.library), []

    def run(*parts, changed=True):
        calls.extend([None] * changed)
        monkeypatch.setattr(type(graph), "version", str(len(calls)))
        monkeypatch.setattr(building, "_parts", lambda site: parts)
        building.build_site(graph, tmp_path / "out")
        return tmp_path / "out"

    return run


def page(name, text, version=""):
    return Part(name, lambda: [(f"en/{name}.html", text.encode())], version)


def test_a_folder_of_other_files_is_refused_and_kept(build, tmp_path):
    (tmp_path / "out").mkdir()
    (tmp_path / "out/thesis.txt").write_text("years of work")
    with pytest.raises(ArbitreError, match="did not make"):
        build(page("a", "one"))
    assert [path.name for path in (tmp_path / "out").iterdir()] == ["thesis.txt"]


def test_stale_pages_go_and_what_a_user_added_stays(build):
    out = build(page("a", "one"))
    added = ["CNAME", ".git/HEAD", "en/mine.html", "en/notes/mine.txt"]
    for name in added:
        (out / name).parent.mkdir(exist_ok=True)
        (out / name).write_text(name)
    build(page("b", "two"))
    assert not (out / "en/a.html").exists()
    assert [(out / name).read_text() for name in added] == added


def test_a_failed_build_leaves_the_last_site(build, tmp_path):
    def full_disk():
        yield "en/b.html", b"half"
        raise OSError(28, "No space left on device")

    out = build(page("a", "one"))
    with pytest.raises(OSError, match="No space"):
        build(page("a", "two"), Part("b", full_disk))
    assert (out / "en/a.html").read_text() == "one"
    assert [path.name for path in tmp_path.iterdir() if path.is_dir()] == ["out"]


def test_a_build_killed_between_its_two_renames_is_recovered(build):
    out = build(page("a", "one"))
    (out / "CNAME").write_text("mine")
    out.rename(out.with_name(".out.arbitre-old"))
    build(page("a", "two"))
    assert (out / "CNAME").read_text() == "mine"


def test_only_what_could_have_changed_is_made_again(build):
    out = build(page("same", "one", "v1"), page("bumped", "one", "v1"), page("always", "one"))
    build(page("same", "two", "v1"), page("bumped", "two", "v2"), page("always", "two"))
    texts = [(out / f"en/{name}.html").read_text() for name in ("same", "bumped", "always")]
    assert texts == ["one", "two", "two"]


@pytest.mark.parametrize("damage", [Path.unlink, lambda path: path.write_text("eno")])
def test_an_unchanged_library_is_built_again_only_if_the_site_is_damaged(build, damage):
    out = build(page("a", "one", "v1"))
    build(page("a", "two", "v1"), changed=False)
    assert (out / "en/a.html").read_text() == "one"
    damage(out / "en/a.html")
    build(page("a", "two", "v1"), changed=False)
    assert (out / "en/a.html").read_text() == "two"


@pytest.mark.parametrize("text", ["", '{"stamp": "', "[]", '{"stamp": "", "files": {"a": 3}}'])
def test_a_damaged_record_is_named_and_costs_no_file(build, text):
    out = build(page("a", "one"))
    (out / RECORD).write_text(text)
    with pytest.raises(ArbitreError, match="is damaged"):
        build(page("a", "two"))
    assert (out / "en/a.html").read_text() == "one"


def test_the_site_in_the_cache_is_discarded_only_if_its_record_is_lost(build):
    out = build(page("a", "one"))
    discard_if_unrecorded(out)
    assert (out / "en/a.html").exists()
    (out / RECORD).unlink()
    discard_if_unrecorded(out)
    assert (build(page("a", "two")) / "en/a.html").read_text() == "two"
