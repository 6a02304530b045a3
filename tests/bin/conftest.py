from datetime import timedelta

import pytest
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone

from tests.clock import Clock


@pytest.fixture
def clock(db, monkeypatch):
    """On a server that was upgraded a year ago."""
    MigrationRecorder.Migration.objects.update(applied=timezone.now() - timedelta(days=365))
    return Clock(monkeypatch)
