"""The advice on Anki, followed with Anki's own importer."""

import pytest
from anki.collection import (
    Collection,
    ImportAnkiPackageOptions,
    ImportAnkiPackageRequest,
    ImportCsvRequest,
)
from anki.import_export_pb2 import ImportAnkiPackageUpdateCondition as Update

from arbitre.study.deck import deck_of
from arbitre_site.language.strings import Strings
from arbitre_site.reports.anki import package, text_file
from tests.kb.rulebooks import FERRY, graph_of, rulebook
from tests.shared_cache import warmed

pytestmark = pytest.mark.slow

FULL = 'If a ferry is full of "sheep" when the evening bell rings, it sails without them.'
NEW = "If a bridge is shut by the warden during a storm at night, the toll is refunded twice."
OLD = rulebook("2026-09-01", FERRY | {"101.3": FULL})
REVISED = rulebook("2026-10-01", FERRY | {"101.3": FULL.replace("evening", "noon"), "101.4": NEW})


@pytest.fixture
def collection(tmp_path):
    opened = Collection(str(tmp_path / "collection.anki2"))
    yield opened
    opened.close()


def bring(collection, path, update=Update.IMPORT_ANKI_PACKAGE_UPDATE_CONDITION_IF_NEWER):
    """Import a file with the settings that Anki offers for it."""
    if path.suffix == ".txt":
        settings = collection.get_csv_metadata(str(path), None)
        collection.import_csv(ImportCsvRequest(path=str(path), metadata=settings))
    else:
        options = ImportAnkiPackageOptions(update_notes=update)
        request = ImportAnkiPackageRequest(package_path=str(path), options=options)
        collection.import_anki_package(request)


def written(path, *editions):
    deck = deck_of(graph_of(path.with_suffix(""), *editions))
    write = text_file if path.suffix == ".txt" else package
    entries = [entry for entry in deck.entries if entry.card.key in deck.material.edition]
    path.write_bytes(write(deck.material, entries, Strings("fr")))
    return path


def schedule(note):
    (card,) = note.cards()
    return card.id, card.did, card.queue, card.due, card.ivl, card.reps


@pytest.fixture
def studied(collection, tmp_path):
    """A note of the old edition, answered once."""
    bring(collection, written(tmp_path / "old.apkg", OLD))
    note = collection.get_note(*collection.find_notes("sheep"))
    (card,) = note.cards()
    card.start_timer()
    collection.sched.answerCard(card, 4)
    assert schedule(note)[-1] == 1
    return note


def test_the_text_file_updates_a_note_and_keeps_its_schedule_and_tags(
    collection, studied, tmp_path
):
    collection.tags.bulk_add([studied.id], "mine")
    before = schedule(studied)
    bring(collection, written(tmp_path / "new.txt", OLD, REVISED))
    studied.load()
    assert "noon bell" in studied["Front"]
    assert studied.tags == ["arbitre::section::101", "mine"]
    assert schedule(studied) == before
    added = collection.get_note(*collection.find_notes("warden"))
    assert (collection.note_count(), added.cards()[0].did) == (2, before[1])


def test_a_package_updates_an_untouched_note_by_default(collection, studied, tmp_path):
    before = schedule(studied)
    bring(collection, written(tmp_path / "new.apkg", OLD, REVISED))
    studied.load()
    assert "noon bell" in studied["Front"]
    assert schedule(studied) == before


@pytest.mark.parametrize(
    ("update", "is_updated"),
    [
        (Update.IMPORT_ANKI_PACKAGE_UPDATE_CONDITION_IF_NEWER, False),
        (Update.IMPORT_ANKI_PACKAGE_UPDATE_CONDITION_ALWAYS, True),
    ],
)
def test_a_package_either_skips_a_tagged_note_or_erases_its_tag(
    collection, studied, tmp_path, update, is_updated
):
    collection.tags.bulk_add([studied.id], "mine")
    bring(collection, written(tmp_path / "new.apkg", OLD, REVISED), update)
    studied.load()
    assert ("noon bell" in studied["Front"], "mine" in studied.tags) == (is_updated, not is_updated)


def test_both_files_of_the_command_hold_the_same_notes(arbitre, collection, tmp_path):
    warmed(arbitre.library)

    def notes_after(name):
        said = arbitre.json("deck", "--out", tmp_path / name, "--lang", "fr", "--topic", "807")
        bring(collection, tmp_path / name)
        assert collection.note_count() == said["cards"]
        return [collection.get_note(id_).fields for id_ in sorted(collection.find_notes(""))]

    assert notes_after("a.apkg") == notes_after("a.txt")
