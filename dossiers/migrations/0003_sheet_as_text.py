from typing import Any

from django.db import migrations

import sixthworld.documents


def store_uncompressed(apps: Any, schema_editor: Any) -> None:
    """Postgres takes longer to compress a long sheet than to do all the rest of a tap's writing."""
    if schema_editor.connection.vendor == "postgresql":
        schema_editor.execute("ALTER TABLE dossiers_dossier ALTER sheet SET STORAGE EXTERNAL")


class Migration(migrations.Migration):
    dependencies = [("dossiers", "0002_homebrew")]

    operations = [
        migrations.AlterField(model_name="dossier", name="sheet", field=sixthworld.documents.DocumentField()),
        migrations.RunPython(store_uncompressed, migrations.RunPython.noop),
    ]
