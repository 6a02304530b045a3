"""Each game's sample campaign, played once in a run."""

from sprawls.demo.crew import gather
from tests.cast import Person
from tests.once import once

gathered = once(gather)


def sample(game):
    """The GM and the players, signed in."""
    return [Person(each.user, each.viewer.campaign) for each in gathered(game)[0]]
