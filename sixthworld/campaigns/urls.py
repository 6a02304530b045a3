"""Routes of a campaign."""

from django.urls import include, path

from sixthworld.campaigns.views import campaign, history, people

app_name = "campaigns"
in_campaign = [
    path("log/", history.log, name="log"),
    path("history/", history.everything, name="history"),
    path("undo/<slug:action_id>/", history.undo, name="undo"),
    path("people/", people.people, name="people"),
    path("invites/", people.invite, name="invite"),
    path("invites/<slug:invite_id>/revoke/", people.revoke, name="revoke"),
    path("members/<slug:member_id>/role/", people.set_role, name="role"),
    path("members/<slug:member_id>/remove/", people.remove, name="remove"),
    path("players/", people.players, name="players"),
    path("view-as/", people.view_as, name="view-as"),
    path("rename/", campaign.rename, name="rename"),
    path("settings/", campaign.change_setting, name="setting"),
    path("delete/", campaign.delete, name="delete"),
    path("restore/", campaign.restore, name="restore"),
]
urlpatterns = [
    path("campaigns/", campaign.start, name="start"),
    path("campaigns/<slug:campaign_id>/", include(in_campaign)),
    path("join/<slug:token>/", people.join, name="join"),
]
