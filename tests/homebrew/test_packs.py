"""Reading a pack: what is taken as meant, and what is refused with its place."""

import pytest

from sixthworld.rules.packs import read_pack
from sixthworld.rules.refusal import Refusal
from tests.homebrew.brewery import CLINIC, Brewery

TEXT = CLINIC.decode()
LAUGHS = "a0: &a0 [ha, ha]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(9))
STAIRS = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(40))


@pytest.mark.parametrize(
    "resaved",
    [
        TEXT.replace("\n", "\r\n").encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        f"---\n{TEXT}...\n".encode(),
        TEXT.replace("price: 9000", "price: 9,000¥").replace("1d8+1", "D8 + 1").encode(),
        TEXT.replace("roll: skilled", "roll: Skilled").replace("[gut-check]", "[Gut-Check]").encode(),
    ],
    ids=["windows", "utf-16", "markers", "numbers", "capitals"],
)
def test_a_pack_as_people_save_it_reads_the_same(clinic, resaved):
    assert Brewery().take(resaved).pack == clinic.pack


@pytest.mark.parametrize("name", ["No", "1984", "010", "1:30", "2060-01-01", "1.10", "義善"])
def test_a_name_stays_as_it_was_written(brewery, name):
    brewery.take(f"supplies:\n  - id: thing\n    name: {name}\n".encode())

    assert Brewery().take(brewery.pack).book.gear["thing"].name == name


def test_aliases_and_merges_are_written_out():
    assert read_pack(b"a: &a {x: 1, y: 2}\nb: {<<: *a, y: 3}")["b"] == {"x": 1, "y": 3}


@pytest.mark.parametrize(
    ("file", "message"),
    [
        (b"", "not a pack"),
        (b"- id: a", "not a pack"),
        (b"a: 1\n---\nb: 2", "one YAML document"),
        (b"a: 1\nb: [1, 2", "not valid YAML"),
        (b"a: 1\na: 2", "Line 2: “a” is there twice"),
        ("name: Café".encode("cp1252") + b" x", "UTF-8"),
        (b'a: "\\0"', "control character"),
        (b"a: &a [*a]", "names nothing"),
        (b"a: " + b"[" * 100 + b"]" * 100, "24 deep"),
        (STAIRS.encode(), "24 deep"),
        (LAUGHS.encode(), "aliases written out"),
        (b"#" * (20 * 2**20 + 1), "under 20 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(file, message):
    with pytest.raises(Refusal, match=message):
        read_pack(file)


@pytest.mark.parametrize(
    ("written", "instead", "message"),
    [
        ("[gut-check]", "[gut-chek]", "“Adrenal Pump”, effects 1.*no move “gut-chek”"),
        ("price: 9000", "prize: 9000", "“Adrenal Pump”, prize: There is no such field"),
        ("amount: 2,", "amount: two,", "“Triage”, strong, does 1, amount: Type a number"),
        ("what: stun", "what: pain", "“Triage”, options 1, does 1, what: .*stun, lethal"),
        ("do: heal,", "do: spend, what: karma,", "“Triage”, strong, does: .*use “lose”"),
        ("stat:steady", "mele", "“Cold Hands”, effects 1, when: .*“mele”"),
        ("[lead-apron,", "[led-apron,", "“Night Doc”, choices 1, options: .*“led-apron”"),
        ("source: night-doc", "source: nightdoc", "“Triage”, source: .*“nightdoc”"),
        ("do: heal,", "do: end, what: gout,", "“Triage”, strong, does 1, what: .*“gout”"),
        ("id: bone-saw", "id: katana", "“Bone Saw”, id: .*built in"),
        ("id: cold-hands", "id: triage", "“Cold Hands”, id: .*twice"),
        ("tags: [worn]", "tags: worn", "“Lead Apron”, tags: Write a list"),
        ("    roll: skilled\n", "", "“Triage”: “strong” needs a “roll”"),
        ("You are hard to rattle.", "x" * 5_001, "“Cold Hands”, text: .*5,000"),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_is_named_by_its_entry_and_field(brewery, written, instead, message):
    with pytest.raises(Refusal, match=message):
        brewery.take(TEXT.replace(written, instead).encode())


def test_a_pack_may_name_what_the_campaign_has(clinic):
    addition = {"moves": [{"id": "sew", "name": "Sew", "source": "night-doc"}]}

    assert clinic.take(addition).book.moves["sew"].source == "night-doc"
    with pytest.raises(Refusal, match="night-doc"):
        Brewery().take(addition)


def test_a_bonus_to_a_deleted_move_does_not_become_one_to_every_move(clinic):
    clinic.take(
        {
            "totems": [
                {"id": "moth", "name": "Moth", "effects": [{"modify": "roll", "add": 1, "moves": ["triage"]}]}
            ]
        }
    )
    clinic.delete("triage")

    for campaign in (clinic, Brewery().take(clinic.pack)):
        assert campaign.runner(gear=["moth"]).roll("recall").modifier == 0
