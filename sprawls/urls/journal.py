"""Routes of the journal."""

from django.urls import include, path

from sprawls.views import journal

app_name = "journal"
of_session = [
    path("", journal.session, name="session"),
    path("text/<slug:field>/", journal.text, name="text"),
    path("shared-notes/", journal.shared_notes, name="shared-notes"),
    path("recap/draft/", journal.draft, name="draft"),
    path("recap/edit/", journal.edit_draft, name="edit-draft"),
    path("recap/strike/", journal.strike, name="strike"),
    path("recap/publish/", journal.publish, name="publish"),
    path("recap/withdraw/", journal.withdraw, name="withdraw"),
]
urlpatterns = [
    path("campaigns/<slug:campaign_id>/journal/", journal.index, name="index"),
    path("campaigns/<slug:campaign_id>/journal/start/", journal.start, name="start"),
    path("sessions/<slug:session_id>/", include(of_session)),
]
