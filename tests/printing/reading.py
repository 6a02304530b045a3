"""Reads a print back, as text and as a picture."""

from io import BytesIO

import pytest
from PIL import Image
from pypdf import PdfReader

PAPERS = ["a4", "letter"]
on_both_papers = pytest.mark.parametrize("paper", PAPERS)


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


class Pdf(Text):
    def __init__(self, person, dossier, **choices):
        self.response = person.get("printing:dossier", dossier.id, **choices)
        assert self.response.status_code == 200
        self.reader = PdfReader(BytesIO(self.response.content))
        self.pages = [Text(page.extract_text()) for page in self.reader.pages]
        # A paragraph may run on past a footer, which starts with the name.
        bodies = (page.text.rpartition(squeezed(dossier.title))[0] or page.text for page in self.pages)
        super().__init__("".join(bodies))

    @property
    def fonts(self):
        return [font for page in self.reader.pages for font in page["/Resources"]["/Font"].values()]


class Printed(Text):
    """One of a campaign's documents."""

    def __init__(self, person, document, **choices):
        self.response = person.get("paper:pdf", person.campaign.id, document, **choices)
        assert self.response.status_code == 200
        self.reader = PdfReader(BytesIO(self.response.content))
        texts = [page.extract_text() for page in self.reader.pages]
        self.pages = [Text(text) for text in texts]
        self.footers = [text.splitlines()[-2] for text in texts]
        super().__init__("".join(line for text in texts for line in text.splitlines()[:-2]))

    @property
    def drawing(self):
        return [page.get_contents().get_data() for page in self.reader.pages]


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
