"""Generated notation of every kind, and the seeded settings that the property tests share."""

from hypothesis import settings
from hypothesis import strategies as st

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=100)


def joined(*parts):
    return st.tuples(*(st.just(part) if isinstance(part, str) else part for part in parts)).map(
        lambda drawn: " ".join(map(str, drawn))
    )


def maybe(*parts):
    return st.just("") | joined(*parts)


@st.composite
def terms(draw):
    count = draw(st.integers(1, 6))
    sides = draw(st.sampled_from([1, 2, 3, 4, 6, 8, 12, "F"]))
    keep = draw(st.integers(1, count))
    keeping = draw(st.sampled_from(["", "b", "w", f"kh{keep}", f"kl{keep}"]))
    return f"{draw(st.sampled_from('+-'))}{count}d{sides}{keeping}{draw(maybe('x', st.integers(1, 5)))}"


modifiers = st.integers(-12, 12).map("{:+}".format)
pools = st.integers(0, 14)
targeted = joined(pools, "tn", st.integers(0, 20))
ratings = st.integers(0, 11)

KINDS = {
    "sum": joined(st.lists(terms(), min_size=1, max_size=3).map("".join), maybe(modifiers)),
    "move": joined("move", modifiers, maybe("boosted"), maybe("glitched")),
    "sr4": joined("sr4", pools, maybe("(", st.integers(1, 6), ")") | joined("vs", pools)),
    "sr3": joined("sr3", targeted, maybe("vs", targeted)),
    "open": joined("sr3", st.integers(1, 14), "open", maybe(modifiers)),
    "fate": joined("fate", modifiers, maybe("red", ratings), maybe("vs", modifiers, maybe("blue", ratings))),
}
notation = st.one_of(*KINDS.values())
