"""Time export and import as the journal grows. Run as `python -m benchmarks.archives`."""

import os
import resource
import sys
from tempfile import TemporaryDirectory
from time import process_time

import django

SIZES = (10_000, 100_000)
TARGET = 12  # ten times the journal may take this many times as long


def measure(entries: int) -> float:
    """On the sample campaign, whose own history is repeated with a roll after every second action."""
    from sixthworld.campaigns.access import viewer_of
    from sixthworld.rules.registry import DEFAULT_GAME
    from sprawls.archives import exporting, files, importing, reading
    from sprawls.demo.crew import gather

    gm = gather(DEFAULT_GAME)[0][0]
    file = exporting.export_campaign(gm.viewer)
    plain = [deed for deed in file["history"] if not any("is_card" in line for line in deed["lines"])]
    count = sum(len(deed["lines"]) for deed in file["history"])
    while count < entries:
        roll = file["rolls"][count % 6] | {"id": f"@roll-{len(file['rolls']) + 1}"}
        line = {"about": roll["id"], "title": roll["roller_name"], "summary": "rolled", "is_card": True}
        more = [plain[count % len(plain)], plain[count * 7 % len(plain)], plain[0] | {"lines": [line]}]
        file["rolls"].append(roll)
        file["history"] += more
        count += sum(len(deed["lines"]) for deed in more)
    content, times = files.as_bytes(file), [process_time()]
    del file
    parcel = reading.read(content, "")
    times.append(process_time())
    campaign = importing.import_campaign(gm.user, "", parcel)
    times.append(process_time())
    del parcel
    files.as_bytes(exporting.export_campaign(viewer_of(gm.user, campaign.id)))
    checking, saving, export = times[1] - times[0], times[2] - times[1], process_time() - times[2]
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    print(
        f"{count:,} entries, {len(content) / 2**20:.1f} MB: export {export:.2f} s,"
        f" import {checking:.2f} s to check and {saving:.2f} s to save, {peak} MB at the peak"
    )
    return export


def main() -> None:
    with TemporaryDirectory() as folder:
        os.environ.update(
            SIXTHWORLD_DATA_DIR=folder, DATABASE_URL="", DJANGO_SETTINGS_MODULE="sixthworld.settings"
        )
        django.setup()
        from sixthworld import database

        database.migrate()
        short, long = map(measure, SIZES)
    print(f"Export took {long / short:.1f} times as long (target: {TARGET})")
    sys.exit(long / short > TARGET)


if __name__ == "__main__":
    main()
