"""A tap's reply leaves out the parts that the browser has kept, and nothing else."""

import re

from django.urls import reverse

from sixthworld.parts import leaving_out, remembered

ELEMENT = re.compile(r'<(section|article|div)[^>]* data-part="([^"]+)">')


def fetch(person, path, kept=()):
    return person.client.get(path, headers={"HX-Request": "true", "Parts-Kept": " ".join(kept)}).text


def parts_of(html):
    found = {}
    for opening in ELEMENT.finditer(html):
        depth = 0
        for tag in re.finditer(rf"<(/?){opening[1]}\b[^>]*>", html[opening.start() :]):
            depth += -1 if tag[1] else 1
            if not depth:
                found[opening[2]] = html[opening.start() : opening.start() + tag.end()]
                break
    return found


def comparable(html):
    return re.sub(r'\s+|name="csrfmiddlewaretoken" value="\w+"', "", html)


def test_a_reply_with_the_kept_parts_put_back_is_the_whole_page(owner, runner):
    path = reverse("dossiers:sheet", args=[runner.id])
    for command, form in [
        ("mark", {"what": "wounds", "by": 2}),
        ("roll", {"move": "recall", "faces": "1 2"}),
        ("toggle-injury", {"injury": "weak", "on": 1}),
        ("edit", {"path": "notes", "value": "Owes the fixer."}),
    ]:
        kept = parts_of(fetch(owner, path))
        owner.command(runner, command, **form)
        short, whole = fetch(owner, path, kept), fetch(owner, path)

        filled = re.sub(r'<i data-kept="([^"]+)"></i>', lambda found, kept=kept: kept[found[1]], short)
        assert comparable(filled) == comparable(whole)
        assert len(short) < len(whole) * 0.75


def test_a_parts_name_follows_what_it_shows_and_not_what_it_was_drawn_from():
    def draw(secret, shown):
        return remembered(secret, shown, caller=lambda: f"<p data-part>{shown}</p>")

    assert draw("armor 3", "Hit") == draw("armor 4", "Hit")
    assert draw("armor 3", "Hit").split(">")[0] != draw("armor 3", "Miss").split(">")[0]


def test_a_part_is_remembered_whole_though_its_first_reader_had_kept_some_of_it():
    def inner():
        return remembered("inner", caller=lambda: "<b data-part>Wounds</b>")

    def outer():
        return remembered("outer", caller=lambda: f"<p data-part>{inner()}</p>")

    with leaving_out(re.search(r'data-part="([^"]+)"', inner())[1]):
        assert "Wounds" not in inner()
        outer()
    assert "Wounds" in outer()
