"""A campaign of any game, played below the browser but through the database, with dice that a test loads."""

from collections import deque
from random import Random

import pytest

from dossiers import tables
from dossiers.actions import roster
from dossiers.forms import NewDossier
from dossiers.models import Dossier
from sixthworld.campaigns.access import viewer_of
from sixthworld.campaigns.undo import undo
from sixthworld.dice.models import Roll
from sixthworld.rules.refusal import Refusal
from sprawls.actions import threats
from sprawls.demo.script import Stage
from sprawls.models import Threat
from sprawls.queries.threats import table_of
from tests.cast import Person
from tests.factories import CampaignFactory, MemberFactory


class Dice(Random):
    """Shows the faces that it has been loaded with, and then seeded ones."""

    def __init__(self, seed=0):
        super().__init__(seed)
        self.loaded = deque()

    def randint(self, low, high):
        return self.loaded.popleft() if self.loaded else super().randint(low, high)


def seeded_dice(monkeypatch, seed=0):
    monkeypatch.setattr(tables, "DICE", Dice(seed))
    return tables.DICE


class Group:
    """People go by name, and `Scene` and `Clock` are the GM's. Arguments are as in a demo fixture."""

    def __init__(self, stage, dice):
        self.stage, self.dice = stage, dice

    @classmethod
    def of(cls, game, monkeypatch):
        gm = MemberFactory(campaign=CampaignFactory(game=game), is_gm=True)
        return cls(Stage(viewer_of(gm.user, gm.campaign_id)), seeded_dice(monkeypatch))

    def viewer(self, who="Scene"):
        known = self.stage.players.get(who, self.stage.gm)
        return viewer_of(known.campaign.members.get(user=known.user_id).user, known.campaign.id)

    def character(self, name, way="paper"):
        member = MemberFactory(campaign=self.stage.gm.campaign)
        viewer = self.stage.players[name] = viewer_of(member.user, member.campaign_id)
        self.stage.ids[name] = roster.create(viewer, "", NewDossier(way=way)).subject_id
        self.do(name, "edit", path="name", base=self.sheet(name).name, value=name)

    def threat(self, name, ref="", shown=True):
        form = threats.NewThreats(ref=ref, scene=True, shown=shown)
        self.stage.ids[name] = threats.add(self.stage.gm, "", form).subject_id
        self.do(name, "edit", path="name", base=self.sheet(name).name, value=name)

    def load(self, *faces):
        self.dice.loaded.extend(faces)

    def do(self, who, command, /, **arguments):
        return self.stage.play({who: {command: arguments}})

    def refusal(self, who, command, /, **arguments):
        with pytest.raises(Refusal) as refused:
            self.do(who, command, **arguments)
        return refused.value.message

    def undo(self, receipt):
        return undo(receipt.viewer, "", receipt.action.id)

    def person(self, who="Scene"):
        viewer = self.viewer(who)
        return Person(viewer.campaign.members.get(user=viewer.user_id).user, viewer.campaign)

    def table(self, who):
        viewer = self.viewer(who)
        if who == "Scene":
            return tables.scene_table(viewer)
        if who in self.stage.players:
            return tables.table_for(viewer, Dossier.objects.get(id=self.stage.ids[who]))
        return table_of(viewer, Threat.objects.get(id=self.stage.ids[who]))

    def rules(self, who):
        game = self.stage.gm.campaign.rules
        return game.scenes if who == "Scene" else game if who in self.stage.players else game.foes

    def sheet(self, who):
        return self.table(who).sheet

    def drawer(self, who, name, /, **arguments):
        table = self.table(who)
        filled = self.stage.filled_in(arguments, table.id, table.sheet.document())
        return self.rules(who).draw(table, name, filled)

    def roll(self, who):
        """The row of their latest roll: `thrown` is its result, and `face` its card."""
        return Roll.objects.filter(sheet_id=self.table(who).id, binned_at=None).latest("created_at")
