"""Using the tray as a browser does."""

import re
from html import unescape
from html.parser import HTMLParser


class Inputs(HTMLParser):
    """`sent` is what an untouched form sends, and `offered` the radio buttons and ticks that it has."""

    def __init__(self, html):
        super().__init__()
        self.sent, self.offered = {}, set()
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "input":
            self.offered.add((given["name"], given["value"]))
            if "checked" in given or given.get("type") not in ("radio", "checkbox"):
                self.sent[given["name"]] = given["value"]


def tray(person):
    return person.reads("dice:tray", person.campaign.id)


def filled_tray(person, **changes):
    inputs = Inputs(tray(person))
    choices = {(name, value) for name, value in changes.items() if re.fullmatch(r"[a-z]+|true", str(value))}
    assert choices <= inputs.offered
    assert set(changes) <= {name for name, _ in inputs.offered}
    return inputs.sent | changes


def roll(person, notation, faces="", **form):
    return person.does("dice:roll", person.campaign.id, notation=notation, faces=faces, **form)


def words(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", html)).split())


def odds(person, **form):
    return words(person.reads("dice:odds", person.campaign.id, **form))


def log_page(person, **filters):
    return person.reads("dice:page", person.campaign.id, **filters).partition('id="rolls"')[2]


def labels(html):
    return [unescape(label) for label in re.findall(r'<p class="line"><b>.*?</b> · (.*?)</p>', html)]
