"""What every game must do, tried on its sample campaign."""

from pathlib import Path

import pytest
import yaml

from dossiers.actions import roster
from dossiers.forms import NewDossier
from dossiers.models import Dossier
from dossiers.tables import reading
from sixthworld.campaigns.models import Campaign
from sixthworld.dice.models import Roll
from sixthworld.rules.blocks import Counter, Do, Field, Open, Pick, Stepper, Submit, Track, Typed
from sixthworld.rules.patches import diff
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.registry import GAMES
from sprawls.demo.crew import gather
from sprawls.demo.script import Stage
from sprawls.models import Threat
from tests.cast import Person, rolled_back
from tests.group import Group, seeded_dice
from tests.printing.reading import Pdf, Printed
from tests.samples import gathered
from tests.screens import within
from tests.thorough import THOROUGH

pytestmark = [pytest.mark.django_db, pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)]

TOURS = Path(__file__).parent / "tours"


@pytest.fixture
def dice(monkeypatch):
    return seeded_dice(monkeypatch)


def everything():
    rows = [
        row for model in (Campaign, Dossier, Threat, Roll) for row in model.objects.filter(binned_at=None)
    ]
    return {row.id: row.state() for row in rows}


def kind_of(stage, who):
    if who in ("Scene", "Clock"):
        return who
    return "character" if who.removeprefix("GM for ") in stage.players else "foe"


def tour(game):
    """A game's tour carries on from its sample, and runs the commands that the sample does not."""
    _, stage = gather(game)
    stage.ids["In the scene"] = Threat.objects.filter(in_scene=True, shown=True).latest("created_at").id
    stage.players["Draft"] = player = next(iter(stage.players.values()))
    stage.ids["Draft"] = roster.create(player, "", NewDossier(way=next(iter(game.ways)))).subject_id
    for turn in yaml.safe_load((TOURS / f"{game.folder}.yaml").read_text("utf-8")):
        stage.play(turn)


def test_each_command_of_the_sample_and_the_tour_is_undone_and_redone_exactly(game, dice, monkeypatch):
    play, tried = Stage.play, set()

    def checked(stage, turn):
        [(who, [name])] = turn.items()
        if (kind_of(stage, who), name) in tried:
            play(stage, turn)
            return
        before, receipt, group = everything(), play(stage, turn), Group(stage, dice)
        if receipt.action:
            after, undoing = everything(), group.undo(receipt)
            assert diff(before, everything()) == [], turn
            if undoing.action:
                group.undo(undoing)
            assert diff(after, everything()) == [], turn
            tried.add((kind_of(stage, who), name))

    monkeypatch.setattr(Stage, "play", checked)
    tour(game)

    kinds = {"character": game, "foe": game.foes, "Scene": game.scenes}
    assert {
        (kind, name) for kind, rules in kinds.items() if rules for name in rules.commands
    } - tried == set()


def screens_of(group, who):
    table, rules, scenes = group.table(who), group.rules(who), group.rules("Scene")
    yield [roll.face for roll in Roll.objects.filter(sheet_id=table.id).order_by("-created_at")[:1]]
    if who != "Scene":
        yield [rules.summary(table), rules.edit(table)]
    if table.chair == "character":
        yield rules.play(table)
    if scenes and table.chair in ("character", "scene"):
        yield scenes.show(table)


def sends(screen):
    """Each command that a screen can send, as it stands."""
    stepped = [block.mark for block in within(screen, Track)] + [
        block.step for block in within(screen, Counter)
    ]
    form = getattr(screen, "submits", None)
    for tap in within(screen, Do):
        if tap is not form:
            yield tap.command, {**tap.arguments, **({"by": 1} if tap in stepped else {})}
    for field in within(screen, Field):
        yield "edit", {"path": field.path, "base": field.value, "value": "2"}
    for submit in within(screen, Submit) if form else ():
        inputs = {
            each.name: each.value for each in within(screen, Typed, Pick, Stepper) if "[]" not in each.name
        }
        yield form.command, {**form.arguments, **inputs, submit.name: submit.value}


def test_no_button_on_any_screen_is_a_dead_end_or_a_crash(game, dice):
    """One of each sort is tapped, or if thorough one on each sheet. It works or is refused in words, and
    names nothing that is not there."""
    _, stage = gathered(game)
    group, seen = Group(stage, dice), set()
    for who in [*stage.ids, *(["Scene"] if game.scenes else [])]:
        where = who if THOROUGH else kind_of(stage, who)
        waiting = [(screen, {}) for screen in screens_of(group, who)]
        for screen, opened_with in waiting:
            for tap in within(screen, Open):
                if (sort := (where, tap.drawer, *tap.arguments)) not in seen:
                    seen.add(sort)
                    waiting.append((group.drawer(who, tap.drawer, **tap.arguments), tap.arguments))
            for name, arguments in sends(screen):
                if (sort := (where, name, str(arguments.get("path")).split("/")[-1], *arguments)) not in seen:
                    seen.add(sort)
                    assert name in group.rules(who).commands
                    assert "cannot be changed this way" not in answer(
                        group, who, name, opened_with | arguments
                    )
    assert len(seen) > 20


def answer(group, who, name, arguments):
    with rolled_back():
        try:
            group.do(who, name, **arguments)
        except Refusal as refusal:
            return refusal.message
    return ""


def test_every_way_of_making_a_character_leads_to_a_page_and_every_page_prints(game, dice):
    (host, guest, *_), _ = gathered(game)
    gm, player = (Person(each.user, each.viewer.campaign) for each in (host, guest))
    campaign, dossier = gm.campaign.id, Dossier.objects.get(id=guest.dossier_id)

    for way in game.ways:
        made = player.post("dossiers:create", campaign, way=way).headers["HX-Redirect"]
        assert "<h1>" in player.client.get(made, follow=True).text
    for route in ("dossiers:sheet", "dossiers:edit", "printing:page"):
        assert dossier.name in player.reads(route, dossier.id)
    for route in ("table", "screen:page", "paper:index"):
        assert dossier.name in gm.reads(route, campaign)
    assert ("’s share" in gm.reads("runs:between", campaign)) == bool(game.words.money)
    assert game.reference()[0].title in player.reads("dossiers:rules", campaign)
    assert next(iter(game.foes.bestiary().values())).name in gm.reads("threats:index", campaign)
    assert dossier.name in Pdf(player, dossier)
    assert dossier.name in Printed(gm, "pack")


def test_drawing_a_sheet_never_changes_it(game, dice):
    """Requests share one opened sheet."""
    _, stage = gathered(game)
    roster.create(stage.gm, "", NewDossier(way=next(iter(game.ways))))
    for dossier in Dossier.objects.all():
        table = reading(Group(stage, dice).viewer(), dossier)
        for marks in (True, False):
            game.paper(table, marks=marks)
        game.summary(table)
        for draw in () if dossier.is_draft else (game.play, game.edit, game.ties):
            draw(table)
        if dossier.is_played and game.scenes:
            game.scenes.show(table)
        assert table.sheet == game.open(dossier.sheet)
