"""What must hold between a file's rows, as it does between rows that were made one by one."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from dossiers.models import Dossier, Homebrew
from sixthworld.campaigns.models import Subject
from sixthworld.dice.models import Roll
from sixthworld.rules.refusal import Refusal
from sprawls.actions.threats import SCENE_LIMIT
from sprawls.archives.loose import Loose
from sprawls.archives.row import Row, Site
from sprawls.archives.values import within
from sprawls.models import Threat


def check(rows: Mapping[str, Row], site: Site) -> None:
    """`rows` are by their places in the file."""
    counts: Counter[tuple[Any, ...]] = Counter()
    for place, row in rows.items():
        subject = site.subjects[row.id]
        with within(place):
            row.check(subject, site)
            if not subject.binned:
                check_room(row, subject, counts)
    try_sheets({place: site.subjects[row.id] for place, row in rows.items()}, site)


def check_room(row: Row, subject: Subject, counts: Counter[tuple[Any, ...]]) -> None:
    home = (row.key, getattr(subject, row.home))
    counts[home] += 1
    if row.most and counts[home] > row.most:
        raise Refusal(f"There is room for {row.most:,} of these.")
    if row.unique:
        spot = (*home, *(getattr(subject, name) for name in row.unique))
        counts[spot] += 1
        if counts[spot] > 1:
            raise Refusal(f"An earlier one has the same {' and '.join(row.unique).removesuffix('_id')}.")


def try_sheets(subjects: Mapping[str, Subject], site: Site) -> None:
    """Draw each once, so that one which its game cannot draw is refused now and breaks no page later."""
    campaign, scenes = site.campaign, site.campaign.rules.scenes
    dossiers = {place: each for place, each in subjects.items() if isinstance(each, Dossier)}
    threats = {place: each for place, each in subjects.items() if isinstance(each, Threat)}
    in_scene = [threat for threat in threats.values() if threat.in_scene and not threat.binned]
    if len(in_scene) > SCENE_LIMIT:
        raise Refusal(f"A scene holds {SCENE_LIMIT} threats.", "threats")
    table = Loose(
        campaign.rules,
        campaign.settings,
        {each.id: each.read() for each in dossiers.values() if not (each.binned or each.retired)},
        {threat.id: threat.open() for threat in in_scene if threat.shown},
        {threat.id: threat.open() for threat in in_scene if not threat.shown},
        scenes.open(campaign.scene) if scenes and campaign.scene else None,
    )
    with within("homebrew"):
        brews = [each for each in subjects.values() if isinstance(each, Homebrew) and not each.binned]
        table.try_homebrew({brew.id: brew.open() for brew in brews})
    with within("campaign.scene"):
        table.try_scene(campaign.id)
    for place, dossier in dossiers.items():
        with within(f"{place}.sheet"):
            table.try_character(dossier.id, dossier.read())
    for place, threat in threats.items():
        with within(f"{place}.sheet"):
            table.try_foe(threat.id, threat.open())


def check_alone(subjects: Sequence[Subject], entries: Sequence[Any]) -> None:
    """A character goes into a campaign that exists, so it may bring nothing that is not its own."""
    dossiers = [subject for subject in subjects if isinstance(subject, Dossier)]
    if len(dossiers) != 1 or dossiers[0].binned:
        raise Refusal("A character’s file holds one dossier, and not a deleted one.", "dossiers")
    if any(isinstance(roll, Roll) and roll.sheet_id != dossiers[0].id for roll in subjects):
        raise Refusal("A character’s file holds only that character’s rolls.", "rolls")
    held = {subject.id for subject in subjects}
    for entry in entries:
        if entry.subject_id not in held:
            place = f"history[{entry.sequence - 1}]"
            raise Refusal("A character’s file holds only that character’s history.", place)
