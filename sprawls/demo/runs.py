"""The sample's runs: those that moved its sprawl's Doom, and one under way."""

from typing import Any

from sixthworld.campaigns.access import Viewer
from sixthworld.campaigns.journal import action
from sixthworld.rules.fixtures import read_fixture
from sprawls.actions import between, runs, secrets, texts, threats
from sprawls.actions.runs_forms import Closing, Stake
from sprawls.models import Run, Stage
from sprawls.queries.runs import known_districts, known_perils

close = action(between.close)


def play_runs(gm: Viewer) -> str:
    """Returns the id of the one under way."""
    script, turns = read_fixture("runs_demo"), read_fixture("sprawl_demo")["runs"]
    peril_ids = {peril.title: peril.id for peril in known_perils(gm)}
    for job, changes in zip(script["done"], turns, strict=True):
        run_id = prepare(gm, job, [peril_ids[name] for name in changes])
        moves: dict[str, Any] = {
            f"{field}s": {
                f"{field}s-{peril_ids[name]}": turn[field] for name, turn in changes.items() if field in turn
            }
            for field in ("change", "reason", "headline")
        }
        # The sample's sheets are written as they stand after these runs.
        close(
            gm,
            "",
            Closing(session=True, run=run_id, pay=0, xp=0, result=job["result"], days=job["days"], **moves),
        )
    job = script["under_way"]
    run_id = prepare(gm, job, [peril_ids[name] for name in job["perils"]])
    for ref, count in job["threats"].items():
        threats.add(gm, "", threats.NewThreats(run=run_id, ref=ref, count=count))
    return run_id


def start_fight(gm: Viewer, run_id: str) -> None:
    """The last of the run's threats stays hidden."""
    *seen, _ = threats.send_in(gm, "", threats.Place(run=run_id)).entries
    for entry in seen:
        threats.reveal(gm, "", entry.subject_id)
    threats.run_command(gm, "", seen[0].subject_id, "mark", {"what": "harm", "by": 3})


def prepare(gm: Viewer, job: dict[str, Any], peril_ids: list[str]) -> str:
    run_id = runs.create(gm, "", job["name"]).subject_id
    for field in ("employer", "description", "notes"):
        texts.write(gm, "", Run, run_id, field, {"value": job.get(field, "")})
    runs.set_fee(gm, "", run_id, job["fee"])
    districts = {name: district_id for district_id, name in known_districts(gm).items()}
    runs.set_district(gm, "", run_id, districts[job["district"]])
    for peril_id in peril_ids:
        runs.set_stake(gm, "", run_id, Stake(peril=peril_id))
    secrets.show(gm, "", Run, run_id, True)
    runs.set_stage(gm, "", run_id, Stage.UNDER_WAY)
    return run_id
