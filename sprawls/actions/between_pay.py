"""Splits a run's pay to the last nuyen."""

from collections.abc import Mapping

from sixthworld.rules.refusal import Refusal


def split(pay: int, wishes: Mapping[str, int | None]) -> dict[str, int]:
    """Those with no set share divide the rest, and the first of them get the odd nuyen. With no pay to
    divide, set shares are simply paid."""
    shares = {runner: share or 0 for runner, share in wishes.items()}
    if not pay:
        return shares
    evenly = [runner for runner, share in wishes.items() if share is None]
    rest = pay - sum(shares.values())
    if not wishes:
        raise Refusal("There is no runner to pay. Type 0.", "pay")
    if rest < 0:
        raise Refusal(f"The shares come to {-rest:,} more than the pay.", "pay")
    if rest and not evenly:
        raise Refusal(f"The shares leave {rest:,} over. Lower the pay, or leave a share blank.", "pay")
    for place, runner in enumerate(evenly):
        shares[runner] = rest // len(evenly) + (place < rest % len(evenly))
    return shares
