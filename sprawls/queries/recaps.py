"""Drafts a recap in Markdown from what the table saw, so that no secret can be in it."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from textwrap import shorten

from dossiers.models import Dossier
from sixthworld.campaigns.models import Subject
from sixthworld.dice.models import Roll
from sixthworld.rules.fields import plural, signed
from sixthworld.rules.layouts import Face
from sprawls.markdown import literal
from sprawls.models import District, GameSession, Headline, Map, Peril, Person, Run, Sprawl, Threat
from sprawls.queries.recap_log import Cue, Happening, Log, log_of

Draft = dict[str, list[str]]  # lines by heading; the opening paragraph has none

MOST_LINES = MOST_NAMES = 15
MOST_STEPS = 5
LONGEST_RESULT = 1_000
NOTABLE = 3  # of the best rolls, and of the worst
WENT_WELL, WENT_BADLY = ("strong", "success"), ("miss", "failure")
DISCOVERIES: dict[str, list[type[Subject]]] = {
    "People": [Person],
    "Places": [Sprawl, District],
    "Perils": [Peril],
    "Maps": [Map],
}


def draft(session: GameSession) -> Draft:
    log = log_of(session)
    return {heading: shortened(list(write(log))) for heading, write in SECTIONS.items()}


def as_markdown(sections: Draft) -> str:
    return "\n\n".join(
        "\n".join([f"## {heading}", *(f"- {line}" for line in lines)] if heading else lines)
        for heading, lines in sections.items()
        if lines
    )


def beyond(sections: Draft, earlier: str) -> Draft:
    """The lines that an earlier draft did not have."""
    known = {line.removeprefix("- ") for line in earlier.split("\n")}
    return {heading: [line for line in lines if line not in known] for heading, lines in sections.items()}


def without(text: str, lines: list[str]) -> str:
    """A heading goes too if its section is left empty."""
    kept = []
    for paragraph in text.split("\n\n"):
        before = paragraph.split("\n")
        after = [line for line in before if line not in lines]
        if after == before or not all(line.startswith("#") for line in after):
            kept.append("\n".join(after))
    return "\n\n".join(kept)


def shortened(lines: list[str]) -> list[str]:
    rest = len(lines) - MOST_LINES
    return [*lines[:MOST_LINES], f"And {rest} more, in the history."] if rest > 0 else lines


def bold(name: str) -> str:
    return f"**{literal(name)}**"


def listed(items: Iterable[str]) -> str:
    *first, last = items
    if len(first) >= MOST_NAMES:
        first, last = first[:MOST_NAMES], plural(len(first) + 1 - MOST_NAMES, "other")
    return f"{', '.join(first)} and {last}" if first else last


def names(happenings: Iterable[Happening]) -> list[str]:
    """Each subject once, by the last name that it had."""
    return list({each.subject_id: bold(each.title) for each in happenings}.values())


def stories(happenings: Iterable[Happening], tell: Callable[[list[Happening]], list[str]]) -> Iterator[str]:
    """A sentence for each subject that there is something to tell of."""
    pasts = defaultdict(list)
    for happening in happenings:
        pasts[happening.subject_id].append(happening)
    for past in pasts.values():
        if steps := tell(past):
            steps = steps[:1] + steps[1:][1 - MOST_STEPS :]
            yield f"{bold(past[-1].title)} {literal(', then '.join(steps)).removesuffix('.')}."


def summaries(past: list[Happening]) -> list[str]:
    return [each.summary for each in past]


def cued(cues: Sequence[Cue], past: list[Happening]) -> list[str]:
    return [words for happening in past for cue in cues if (words := cue.read(happening))]


def who_played(log: Log) -> Iterator[str]:
    """Those whose own players did something with them: the GM's clock and pay reach the absent too."""
    sheet_of = {roll.id: roll.sheet_id for roll in log.rolls}
    deeds = [
        (sheet_of.get(each.subject_id, each.subject_id), each) for each in log.of(Dossier) + log.of(Roll)
    ]
    owners = dict(Dossier.objects.filter(id__in={sheet for sheet, _ in deeds}).values_list("id", "owner_id"))
    played = {
        sheet: f"{bold(deed.title)} ({literal(deed.actor_name)})"
        for sheet, deed in deeds
        if deed.actor_id and owners.get(sheet) == deed.actor_id
    }
    if played:
        yield f"At the table: {listed(played.values())}."


def jobs(log: Log) -> Iterator[str]:
    """Where each stands at the end, with its result if the table was told one."""
    latest = {each.subject_id: each for each in log.of(Run) if each.change("stage") or each.rise("shown")}
    for run in latest.values():
        result = literal(shorten(run.after("result") or "", LONGEST_RESULT, placeholder="…"))
        yield f"{bold(run.title)} {literal(run.summary)}. {result}".rstrip()


def fell(happening: Happening, face: Face) -> bool | None:
    """None if it had no bearing on that."""
    if face.out is not None:
        return bool(happening.after("face", "out")) if happening.change("face", "out") else None
    return happening.after("face", "harm") >= face.toughness if happening.change("face", "harm") else None


def opposition(log: Log) -> Iterator[str]:
    met = log.of(Threat)
    if met:
        yield f"The crew ran into {listed(names(met))}."
    threats = Threat.objects.in_bulk({each.subject_id for each in met})
    turns = [(each, fell(each, threats[each.subject_id].seen)) for each in met if each.subject_id in threats]
    latest = {each.subject_id: (each, down) for each, down in turns if down is not None}
    fallen = [each for each, down in latest.values() if down]
    if fallen:
        yield f"{listed(names(fallen))} went down."


def total(roll: Roll) -> int:
    return roll.thrown.total


def notable_rolls(log: Log) -> Iterator[str]:
    judged = [roll for roll in log.rolls if roll.thrown.outcome]
    good = [roll for roll in judged if roll.thrown.outcome in WENT_WELL]
    bad = [roll for roll in judged if roll.thrown.outcome in WENT_BADLY]
    best = sorted(good, key=total, reverse=True)[:NOTABLE]
    worst = sorted(bad, key=lambda roll: (not roll.thrown.flags, total(roll)))[:NOTABLE]
    for roll in judged:
        if roll in best or roll in worst:
            what, result = literal(roll.label or roll.notation), signed(total(roll)).removeprefix("+")
            yield f"{bold(roll.title)} rolled {result} on {what} ({roll.verdict.lower().replace(' ·', ',')})."
    blows = {roll: dealt[1] for roll in log.rolls if (dealt := log.cues.dealt_by(roll))}
    if blows:
        hardest = max(blows, key=total)
        yield f"{bold(hardest.title)} hit hardest: {total(hardest)} with {literal(blows[hardest])}."
    if len(judged) > 2 * NOTABLE:
        yield f"Of {len(judged)} rolls, {len(good)} went well and {len(bad)} badly."


def wounds(log: Log) -> Iterator[str]:
    def tell(past: list[Happening]) -> list[str]:
        harm = sum(each.rise("sheet", field) for each in past for field in log.cues.harm)
        return [*([f"took {harm} damage"] if harm else []), *cued(log.cues.wounds, past)]

    return stories(log.of(Dossier), tell)


def rewards(log: Log) -> Iterator[str]:
    """Those who got the same share a line. Somebody who got it twice is on a second one."""
    shares: dict[str, list[list[str]]] = defaultdict(list)
    for happening in log.of(Dossier):
        for words in cued(log.cues.rewards, [happening]):
            name, rounds = bold(happening.title), shares[words]
            if not rounds or name in rounds[-1]:
                rounds.append([])
            rounds[-1].append(name)
    for words, rounds in shares.items():
        for crew in rounds:
            yield f"{listed(crew)} {'each ' if crew[1:] else ''}{literal(words)}."


def discoveries(log: Log) -> Iterator[str]:
    for label, models in DISCOVERIES.items():
        seen = [each for model in models for each in log.of(model)]
        if found := names(each for each in seen if each.rise("shown") or each.rise("reveal")):
            yield f"{label}: {listed(found)}."


def doom(log: Log) -> Iterator[str]:
    return stories(
        (each for each in log.of(Peril) if each.change("bar") or each.change("retired")), summaries
    )


def headlines(log: Log) -> Iterator[str]:
    return (literal(each.summary) for each in log.of(Headline))


SECTIONS: dict[str, Callable[[Log], Iterator[str]]] = {
    "": who_played,
    "The job": jobs,
    "The opposition": opposition,
    "Highs and lows": notable_rolls,
    "Wounds and losses": wounds,
    "Pay and rewards": rewards,
    "What came to light": discoveries,
    "The city moves": doom,
    "Word on the street": headlines,
}
