"""What a file holds of the database, and what it never does. A test holds every model and column to this."""

from sprawls.archives.crew_rows import DossierRow, HomebrewRow, PrivateNoteRow
from sprawls.archives.prep_rows import MapRow, NodeRow, PersonRow, RunRow, ThreatRow
from sprawls.archives.roll_rows import RollRow
from sprawls.archives.row import Row
from sprawls.archives.sprawl_rows import (
    CalendarRow,
    DistrictRow,
    GameSessionRow,
    HeadlineRow,
    PerilRow,
    SprawlRow,
)

OF_A_CHARACTER: tuple[type[Row], ...] = (DossierRow, PrivateNoteRow, RollRow)
OF_A_CAMPAIGN: tuple[type[Row], ...] = (
    *(DossierRow, PrivateNoteRow, HomebrewRow, SprawlRow, PerilRow, DistrictRow, HeadlineRow),
    *(PersonRow, RunRow, MapRow, NodeRow, ThreatRow, CalendarRow, GameSessionRow, RollRow),
)

ACCOUNTS = "accounts stay with their server"
SECRET = "whoever held the file could use it"
NEVER = {
    "accounts.User": ACCOUNTS,
    "accounts.Attempt": ACCOUNTS,
    "campaigns.Member": ACCOUNTS,
    "campaigns.Invite": SECRET,
    "sprawls.ApiToken": SECRET,
    "sprawls.Webhook": SECRET,
    "sprawls.Television": SECRET,
}
