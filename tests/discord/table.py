"""What a table does that Discord hears of."""

from sprawls.models import GameSession


def roll(person, label="", notation="1d20", faces="7", **form):
    return person.does("dice:roll", person.campaign.id, notation=notation, faces=faces, label=label, **form)


def labels(messages):
    return [message.split("\n")[0].split(" · ")[1] for message in messages]


def publish(gm, text):
    if not GameSession.objects.exists():
        gm.does("journal:start", gm.campaign.id)
    session = GameSession.objects.get()
    gm.does("journal:edit-draft", session.id, base=session.draft, value=text)
    gm.does("journal:publish", session.id)
    return session.id


def panel(person):
    return person.reads("campaigns:people", person.campaign.id)
