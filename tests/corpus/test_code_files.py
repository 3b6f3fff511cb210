"""A cache key follows all the code behind it, and no other."""

import subprocess
import sys

import grimp
import pytest

from arbitre_corpus.code_files import code_files

PACKAGES = ("arbitre_corpus", "arbitre", "arbitre_site")


@pytest.fixture(scope="module")
def imports():
    return grimp.build_graph(*PACKAGES, exclude_type_checking_imports=True, cache_dir=None)


def module_of(name):
    return name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def test_every_import_that_a_parser_finds_is_followed(imports):
    for module in imports.modules:
        followed = {module_of(name) for name in code_files(module) if name.endswith(".py")}
        assert imports.find_modules_directly_imported_by(module) <= followed, module


def test_data_counts_and_unrelated_code_does_not():
    files = code_files("arbitre.lineage.store")
    assert {"arbitre/text/edition_names.py", "arbitre/references/cues.toml"} <= files.keys()
    assert "arbitre/lineage/recorded/wordings/2026-08-07.tsv" in files
    assert not [name for name in files if name.startswith(("arbitre/engine", "arbitre_site"))]


def test_a_change_two_imports_away_gives_a_new_digest(tmp_path):
    package = tmp_path / "arbitre_sample"
    package.mkdir()
    (package / "__init__.py").touch()
    (package / "top.py").write_text("def late():\n    from arbitre_sample import middle\n")
    (package / "middle.py").write_text("from arbitre_sample.bottom import (\n    SIZE,\n)\n")
    code = "from arbitre_corpus.code_files import *; print(code_digest('arbitre_sample.top'))"

    def digest_after(name, text):
        (package / name).write_text(text)
        return subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path)

    first = digest_after("bottom.py", "SIZE = 1")
    assert digest_after("aside.py", "SIZE = 2") == first
    assert digest_after("bottom.py", "SIZE = 2") != first
