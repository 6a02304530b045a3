"""The owner's page of backups."""

from django.db import DatabaseError
from django.http import FileResponse, Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from sixthworld.accounts.access import owner_of
from sixthworld.backups import folder
from sixthworld.rules.refusal import Refusal


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    return listing(request)


def listing(request: HttpRequest, refusal: str = "") -> HttpResponse:
    context = {
        "trouble": folder.trouble(owner_of(request)),
        "refusal": refusal,
        "backups": folder.backups(),
        "location": folder.location(),
        "days_kept": folder.DAILY.kept,
    }
    return render(request, "backups/index.html", context, status=422 if refusal else 200)


@require_POST
def make(request: HttpRequest) -> HttpResponse:
    owner_of(request)
    try:
        folder.back_up_now()
    except (Refusal, OSError, DatabaseError) as error:
        return listing(request, str(error))
    return redirect("backups:index")


@require_safe
def download(request: HttpRequest, name: str) -> FileResponse:
    owner_of(request)
    for backup in folder.backups():
        if backup.path.stem == name:
            return FileResponse(
                backup.path.open("rb"), as_attachment=True, filename=f"sixthworld-{backup.path.name}"
            )
    raise Http404
