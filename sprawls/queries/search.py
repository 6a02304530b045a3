"""One search over the campaign. It matches in Python, because SQLite folds only ASCII."""

from dataclasses import dataclass, replace

from sixthworld.campaigns.access import Viewer
from sprawls.queries.search_passages import Passage
from sprawls.queries.search_sources import Source, sources
from sprawls.queries.search_text import Piece, plain, snippet, words_of

HITS, SNIPPETS = 50, 3


@dataclass(frozen=True)
class Snippet:
    label: str
    pieces: list[Piece]
    secret: bool  # of a subject that the table knows of


@dataclass(frozen=True)
class Hit:
    kind: str
    title: list[Piece]
    address: str
    audience: str  # "table", "gms" or "private"
    snippets: list[Snippet]


@dataclass(frozen=True)
class Results:
    hits: list[Hit]
    count: int  # with those that there was no room for


@dataclass(frozen=True)
class Match:
    source: Source
    in_title: int  # how many of the words
    passages: list[Passage]  # those that add to the title, best first


def search(viewer: Viewer, query: str) -> Results | None:
    """Every word must be somewhere in what the viewer may read of a subject. None: there are no words."""
    words = words_of(query)
    if not words:
        return None
    known = filter(None, (as_read_by(viewer, source) for source in sources(viewer)))
    matches = list(filter(None, (match(source, words) for source in known)))
    matches.sort(key=lambda each: (-each.in_title, plain(each.source.title), each.source.subject.id))
    return Results([hit(each, words) for each in matches[:HITS]], len(matches))


def as_read_by(viewer: Viewer, source: Source) -> Source | None:
    """Cut down before anything is matched, so that no secret can decide a hit, its rank or the count."""
    subject = source.subject
    is_own = subject.confidant_id == viewer.user_id and not viewer.borrowed
    if is_own or (viewer.is_gm and subject.gms_see):
        return source
    public = subject.public_fields()
    passages = [passage for passage in source.passages if passage.attribute in public]
    return replace(source, passages=passages) if public else None


def match(source: Source, words: set[str]) -> Match | None:
    def found_in(text: str) -> set[str]:
        folded = plain(text)
        return {word for word in words if word in folded}

    # Most subjects hold none of the words, and are ruled out at one glance.
    if not found_in("\n".join([source.title, *(passage.text for passage in source.passages)])):
        return None
    in_title = found_in(source.title)
    found = [(passage, found_in(passage.text)) for passage in dict.fromkeys(source.passages)]
    if in_title.union(*(some for _, some in found)) != words:
        return None
    found.sort(key=lambda pair: (-len(pair[1] - in_title), -len(pair[1])))
    return Match(source, len(in_title), [passage for passage, some in found if some][:SNIPPETS])


def hit(found: Match, words: set[str]) -> Hit:
    source, public = found.source, found.source.subject.public_fields()
    opening = [passage for passage in source.passages if passage.text][:1]
    by_title = found.in_title == len(words)
    return Hit(
        kind=source.kind,
        title=snippet(source.title, words),
        address=source.address + ("" if by_title else found.passages[0].anchor),
        audience="table" if public else "gms" if source.subject.gms_see else "private",
        snippets=[
            Snippet(each.label, snippet(each.as_read, words), bool(public) and each.attribute not in public)
            for each in found.passages or opening
        ],
    )
