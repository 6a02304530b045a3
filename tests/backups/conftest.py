import pytest

from sixthworld.backups import folder


@pytest.fixture(autouse=True)
def data_folder(settings, tmp_path):
    settings.DATA_DIR = tmp_path
    yield
    folder.failures.clear()
