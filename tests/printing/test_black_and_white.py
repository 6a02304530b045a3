"""A dossier from a printer that has only black."""

from tests.printing.reading import ink, picture
from tests.printing.runners import starting


def test_a_wound_a_stun_and_an_empty_box_differ_by_ink_alone(owner, keep):
    def front(lethal, stun):
        sheet = starting("mercenary")
        sheet.lethal, sheet.stun = lethal, stun
        return picture(owner, keep(sheet), 1).point(lambda grey: 0 if grey < 128 else 255)

    # Each pair has the same caption, but for its digits.
    one_wound, more_wounds, more_stun = front(1, 1), front(4, 1), front(1, 4)
    wound, stun = ((ink(page) - ink(one_wound)) / 3 for page in (more_wounds, more_stun))

    assert stun > 20
    assert wound > 1.5 * stun  # a cross against one stroke
