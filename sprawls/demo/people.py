"""The sample's people."""

from sixthworld.campaigns.access import Viewer
from sixthworld.rules.fixtures import read_fixture
from sprawls.actions import people, secrets, texts
from sprawls.actions.people import NewPerson, Tying
from sprawls.models import Person


def introduce(gm: Viewer) -> None:
    perils = dict(gm.campaign.perils.values_list("name", "id"))
    districts = dict(gm.campaign.districts.values_list("name", "id"))
    for person in read_fixture("people_demo"):
        form = NewPerson(**{**person, "peril": perils.get(person.get("peril"), "")})
        person_id = people.add(gm, "", form).subject_id
        people.tie(gm, "", person_id, Tying(to="district", choice=districts[person["district"]]))
        texts.write(gm, "", Person, person_id, "notes", {"value": person["notes"]})
        secrets.show(gm, "", Person, person_id, person["shown"])
