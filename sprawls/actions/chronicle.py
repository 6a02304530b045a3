"""The campaign's clock: game sessions, and time passing for the whole crew."""

from dossiers.actions.play import seated
from dossiers.actions.scene import directed
from dossiers.queries import crew
from sixthworld.campaigns.journal import Act
from sixthworld.rules.game import Span
from sixthworld.rules.refusal import Refusal
from sprawls.actions.threats import played
from sprawls.models import GameSession
from sprawls.queries import milestones
from sprawls.queries.threats import scene_rows

SESSION_LIMIT = 2_000


def pass_time(act: Act, span: Span, amount: int = 1) -> None:
    act.viewer.require_gm()
    for dossier in crew(act.viewer):
        with seated(act, dossier.id) as (game, table):
            game.pass_time(table, span, amount)
    for threat in scene_rows(act.campaign.id):
        with played(act, threat) as (foes, table):
            foes.pass_time(table, span, amount)
    if act.campaign.rules.scenes:
        with directed(act) as (scenes, table):
            scenes.pass_time(table, span, amount)


def open_session(act: Act) -> GameSession | None:
    session = milestones.open_session(act.viewer)
    return act.watch(session) if session else None


def start_session(act: Act) -> None:
    """One that was left open ends first, with what that does to the sheets."""
    act.viewer.require_gm()
    if open_session(act):
        end_session(act)
    pass_time(act, "scene", 0)
    numbers = act.campaign.gamesessions.filter(binned_at=None).values_list("number", flat=True)
    if len(numbers) >= SESSION_LIMIT:
        raise Refusal(f"A campaign holds {SESSION_LIMIT:,} game sessions.")
    session = GameSession(campaign=act.campaign, number=max(numbers, default=0) + 1)
    session.first_sequence = act.action.sequence
    act.add(session, "began")


def end_session(act: Act) -> None:
    pass_time(act, "session")
    if session := open_session(act):
        session.is_over = True
        act.record(session, "is over")
