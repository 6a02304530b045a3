"""The pages that only the game-night pack has: the crew summary and the threat cards."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from dossiers.models import Dossier
from dossiers.printing.blocks import Data, sections
from dossiers.printing.documents import Part
from dossiers.printing.dossier import at_a_glance
from dossiers.tables import crew_of, reading
from sixthworld.campaigns.access import Viewer
from sixthworld.rules.blocks import Block, Row, Section, Text, Track
from sixthworld.rules.fields import joined
from sixthworld.rules.layouts import Face
from sprawls.models import Run, Threat
from sprawls.printing.sprawl import GM_ONLY, said
from sprawls.queries.threats import faces, in_scene, kept, table_of


def crew_part(viewer: Viewer, crew: Sequence[Dossier], imprint: str, address: str, *, marks: bool) -> Part:
    members, ties, mates = [], [], crew_of(viewer)
    for dossier in crew:
        table = reading(viewer, dossier, crew=mates)
        member = at_a_glance(dossier.title, dossier.rules.paper(table, marks=marks), marks=marks)
        player = f"played by {dossier.owner.username}" if dossier.owner else ""
        members.append(member | {"subtitle": joined(member["subtitle"], player)})
        for tie in dossier.rules.ties(table):
            debtor, creditor = (
                (dossier.title, tie.other_name) if tie.owes else (tie.other_name, dossier.title)
            )
            ties.append(Row(f"{debtor} owes {creditor}", f"{tie.other_name} {tie.text}" if tie.text else ""))
    content = {
        "name": "The crew",
        "subtitle": viewer.campaign.name,
        "members": members,
        "sections": sections([Section("Who owes whom", ties)] if ties else [], marks=marks),
        "notes": sections([Section("This session", [])], marks=marks),
    }
    return Part("crew", "Crew summary", imprint, address, content)


def threats_parts(
    viewer: Viewer, run: Run | None, imprint: str, address: str, *, marks: bool
) -> Iterator[Part]:
    """None if there is no card. Players get only the faces that their screens show."""
    if viewer.is_gm:
        places = {"in the scene": in_scene(viewer), "": waiting(viewer, run) if run else []}
        shown = [card(viewer, threat, place) for place, threats in places.items() for threat in threats]
    else:
        shown = [face_card(face) for face in faces(viewer)]
    if shown:
        edition = GM_ONLY * viewer.is_gm
        cards: list[Data] = sections(shown, marks=marks)
        content = {"name": "Threats", "subtitle": joined(run.title if run else "", edition), "cards": cards}
        yield Part("cards", joined("Threat cards", edition), imprint, address, content)


def waiting(viewer: Viewer, run: Run) -> list[Threat]:
    """The run's own threats, and the guards on its maps."""
    guards = kept(viewer, node__map__run=run.id, node__binned_at=None, node__map__binned_at=None)
    return list(dict.fromkeys([*kept(viewer, run=run.id), *guards]))


def card(viewer: Viewer, threat: Threat, place: str) -> Section:
    table = table_of(viewer, threat, crew={})
    summary = threat.rules.summary(table)
    attacks = [
        Text(joined(attack.figures, attack.text), attack.name) for attack in threat.rules.attacks(table.sheet)
    ]
    figures: list[Block] = [block for block in summary.vitals if not isinstance(block, Text)]
    has_own_track = any(isinstance(block, Track) and block.tone == "harm" for block in figures)
    if not has_own_track and sum(isinstance(block, Row) and bool(block.track) for block in figures) < 2:
        figures = [wounds(threat.seen), *map(unwounded, figures)]
    conduct = [block for block in summary.vitals if isinstance(block, Text)]
    about = said({"": threat.seen.text, "Notes.": threat.notes})
    lines = [*figures, *attacks, *conduct, *about]
    return Section(threat.title, lines, aside=joined(summary.subtitle, place))


def unwounded(block: Block) -> Block:
    """The screen tucks the wounds into a row about something else. On a card they have their own line."""
    if isinstance(block, Row) and block.track and block.track.tone == "harm":
        return replace(block, track=None)
    return block


def wounds(face: Face) -> Track:
    return Track(
        face.track, face.harm, face.toughness, caption=f"/ {face.toughness}", tone="harm", shape="large"
    )


def face_card(face: Face) -> Section:
    return Section(face.name, [wounds(face), *said({"": face.text})])
