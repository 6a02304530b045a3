from sixthworld.campaigns.models import Member
from sixthworld.prepared import prepared


def members(campaign_id, name, *, is_gm):
    found = Member.objects.filter(campaign=campaign_id, is_gm=is_gm).exclude(user__username=name)
    return found.select_related("campaign").order_by("created_at")


def test_a_prepared_query_answers_each_call_as_the_plain_one_would(gm, owner, teammate, stranger):
    fetch = prepared(members)
    owner.does("dossiers:create", gm.campaign.id)

    for name, is_gm, count in [
        ("Oksana", False, 1),
        ("", False, 2),
        ("' OR 1=1 --", True, 1),
        ("Marlowe", True, 0),
    ]:
        found, expected = fetch(gm.campaign.id, name, is_gm=is_gm), members(gm.campaign.id, name, is_gm=is_gm)
        assert len(found) == count
        assert [(m, m.created_at, m.campaign.stamps) for m in found] == [
            (m, m.created_at, m.campaign.stamps) for m in expected
        ]
