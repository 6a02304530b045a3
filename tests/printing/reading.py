"""Reads a print back, as text and as a picture."""

from io import BytesIO

import pytest
from PIL import Image
from pypdf import PdfReader

from tests.printing.glyphs import runs_of
from tests.thorough import THOROUGH

# Letter is the shorter page. Tests that name no paper get A4.
on_both_papers = pytest.mark.parametrize("paper", ["a4", "letter"] if THOROUGH else ["letter"])


def squeezed(text):
    """Lines break where they must, and labels are in capitals."""
    return "".join(text.split()).casefold()


class Text:
    def __init__(self, text):
        self.text = squeezed(text)

    def __contains__(self, words):
        return squeezed(words) in self.text

    def __repr__(self):
        return self.text


class Document(Text):
    def __init__(self, content):
        self.reader = PdfReader(BytesIO(content))
        bodies, footers = zip(*map(runs_of, self.reader.pages), strict=True)
        self.pages = [Text("".join(body + footer)) for body, footer in zip(bodies, footers, strict=True)]
        self.footers = [footer[-2] for footer in footers]
        # The footers come last, since a paragraph may run on past one.
        super().__init__("".join(run for runs in bodies + footers for run in runs))

    @property
    def fonts(self):
        return [font for page in self.reader.pages for font in page["/Resources"]["/Font"].values()]

    @property
    def drawing(self):
        return [page.get_contents().get_data() for page in self.reader.pages]


class Download(Document):
    def __init__(self, response):
        assert response.status_code == 200
        self.response = response
        super().__init__(response.content)


class Pdf(Download):
    def __init__(self, person, dossier, **choices):
        super().__init__(person.get("printing:dossier", dossier.id, **choices))


class Printed(Download):
    """One of a campaign's documents."""

    def __init__(self, person, document, **choices):
        super().__init__(person.get("paper:pdf", person.campaign.id, document, **choices))


def absent(phrases, text):
    return [words for words in phrases if words not in text]


def sentences(move):
    outcomes = filter(None, [move.strong, move.weak, move.miss])
    return [move.name, move.text, *(each.text for each in [*outcomes, *move.options])]


def picture(person, dossier, number, **choices):
    response = person.get("printing:preview", dossier.id, number, **choices)
    return Image.open(BytesIO(response.content)).convert("L")


def ink(image):
    return sum(image.histogram()[:128])
