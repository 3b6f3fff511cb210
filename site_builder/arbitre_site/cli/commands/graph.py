"""Commands over the whole graph: `check`, `renumber`, `export` and `score-lineage`."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from arbitre_site.cli.options import DocumentOption, EditionOption, JsonOption, LibraryOption
from arbitre_site.cli.terminal import say, say_json, warn, with_progress

commands = typer.Typer()


@commands.command()
def check(
    edition: EditionOption = "latest",
    every: Annotated[bool, typer.Option("--all", help="Check every edition.")] = False,
    library: LibraryOption = None,
    as_json: JsonOption = False,
) -> None:
    """List the references that lead nowhere, what the readers found amiss, and notes to do."""
    from arbitre.binding.note_checks import idle_corrections, notes_to_do
    from arbitre.references.checking import check_document
    from arbitre_site.cli.graph_reports import check_lines, to_do_lines
    from arbitre_site.cli.opening import open_library

    graph = open_library(library)
    chosen = [info.id for info in graph.editions] if every else [graph.resolve(edition)]
    results = [
        check_document(graph.edition(id_, language).document, graph.edition(id_).document)
        for id_ in with_progress(chosen, "Checking")
        for language in graph.holdings(id_)
    ]
    for link in graph.lineage.own_links:
        if all(map(graph.lineage.joins, (link.old_edition, link.new_edition))):
            # Working out the step is what finds a mistyped number.
            graph.lineage.step(link.old_edition, link.new_edition)
        else:
            warn(f"{link.place}: the link of {link.old} is idle, for want of one of its editions.")
    for sentence in idle_corrections(graph):
        warn(sentence)
    to_do = {id_: notes_to_do(graph, id_) for id_ in chosen}
    if as_json:
        say_json([asdict(result) | {"notes": asdict(to_do[result.edition])} for result in results])
    else:
        say("\n".join(line for result in results for line in check_lines(result)))
        for line in (line for notes in to_do.values() for line in to_do_lines(notes)):
            say(line)


@commands.command()
def renumber(
    file: Annotated[Path, typer.Argument(help="Your notes, as plain text or Markdown.")],
    start: Annotated[
        str, typer.Option("--from", metavar="EDITION", help="The edition that the notes cite.")
    ],
    to: Annotated[str, typer.Option(metavar="EDITION", help="The edition to cite.")] = "latest",
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write to this new file.")
    ] = None,
    in_place: Annotated[bool, typer.Option("--in-place", help="Overwrite the notes.")] = False,
    library: LibraryOption = None,
    as_json: JsonOption = False,
) -> None:
    """Carry the citations in your notes to another edition, and list those to look at."""
    from arbitre.renumbering.files import read_notes, save_notes
    from arbitre.renumbering.notes import renumber as renumber_text
    from arbitre_site.cli.graph_reports import print_notes, renumber_lines
    from arbitre_site.cli.opening import open_library

    if out and in_place:
        raise typer.BadParameter("give either --out or --in-place.")
    notes, graph = read_notes(file), open_library(library)
    start, to = graph.resolve(start), graph.resolve(to)
    text, cited = renumber_text(graph, notes.text, start, to)
    if out or (in_place and text != notes.text):
        save_notes(out or file, notes.encode(text), overwrite=in_place)
    if as_json:
        say_json({"from": start, "to": to, "text": text, "citations": list(map(asdict, cited))})
        return
    if not (out or in_place):
        print_notes(text, notes.encode(text))
    warn("\n".join(renumber_lines(cited, start, to)))


@commands.command()
def export(
    out: Annotated[Path, typer.Option(metavar="FILE.json", help="The file to write.")],
    document: DocumentOption = None,
    library: LibraryOption = None,
    as_json: JsonOption = False,
) -> None:
    """Write every edition and its lineage as versioned JSON."""
    from arbitre.export import export_graph
    from arbitre_site.cli.opening import open_library
    from arbitre_site.cli.out_file import write_out

    graph = open_library(library, document)
    data = json.dumps(export_graph(graph), ensure_ascii=False, separators=(",", ":")).encode()
    write_out(out, data + b"\n")
    if as_json:
        say_json({"out": str(out), "editions": len(graph.editions)})
    else:
        say(f"Wrote {out}: {len(graph.editions)} editions, {len(data) / 2**20:.1f} MiB.")


@commands.command()
def score_lineage(
    folder: Annotated[Path, typer.Argument(help="It holds cited-pairs.tsv and hard-traces.tsv.")],
    citations: Annotated[
        bool, typer.Option(help="Let the aligner use where the rulebook's citations moved.")
    ] = True,
    curated: Annotated[
        bool, typer.Option(help="Apply the project's model-labelled corrections to the aligner.")
    ] = False,
    library: LibraryOption = None,
    as_json: JsonOption = False,
) -> None:
    """Score the aligner against labelled traces."""
    from arbitre import open_graph
    from arbitre.lineage import scoring
    from arbitre_site.cli.graph_reports import score_lines

    graph = open_graph(library)
    scores = scoring.score_lineage(
        graph.corpus, graph.edition, folder, use_citations=citations, use_corrections=curated
    )
    if as_json:
        say_json([asdict(score) for score in scores])
    else:
        say("\n".join(line for score in scores for line in score_lines(score)))
