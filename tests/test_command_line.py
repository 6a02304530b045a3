import re
import socket
import stat

import httpx
import pytest

from sixthworld.management.commands import serve


@pytest.fixture
def server(new_server):
    return new_server()


def test_the_first_start_sets_itself_up_and_prints_a_link_that_works(server):
    link = re.search(r"http://\S+/accounts/first/\S+", server.start().output)[0]

    assert "First account" in httpx.get(link, trust_env=False).text
    assert stat.S_IMODE((server.folder / "data").stat().st_mode) == 0o700
    assert stat.S_IMODE((server.folder / "data" / "secret-key").stat().st_mode) == 0o600
    assert httpx.get(link, headers={"Host": "elsewhere.test"}, trust_env=False).status_code == 400
    assert "Nothing here" in httpx.get(f"{server.url}/no/such/page", trust_env=False).text


def test_the_demo_lists_who_can_sign_in_and_hides_the_choir_from_players(shared_server, shared_demo):
    server, demo = shared_server, shared_demo
    gm, *players = demo["users"]
    assert [(user["role"], bool(user["dossier"])) for user in demo["users"]] == [
        ("gm", False),
        *[("player", True)] * 4,
    ]

    sprawl = f"{demo['campaign']}sprawls/"
    assert "The Drowned Choir" in server.sign_in(gm).get(sprawl, follow_redirects=True).text
    for player in players:
        client = server.sign_in(player)
        assert "The Drowned Choir" not in client.get(sprawl, follow_redirects=True).text
        assert "Take a hit" in client.get(player["dossier"]).text


def test_a_busy_port_is_one_line_that_says_what_to_do(server):
    with socket.create_server(("127.0.0.1", server.port)):
        done = server.run("--port", str(server.port))

    assert done.returncode == 1
    assert done.stderr.count("\n") == 1
    assert "--port" in done.stderr


@pytest.mark.parametrize("address", ["mysql://127.0.0.1/games", "postgres://nobody@127.0.0.1:{port}/games"])
def test_a_wrong_database_address_is_one_line_that_names_the_setting(server, address):
    with socket.socket() as unanswering:
        unanswering.bind(("127.0.0.1", 0))
        server.environment["DATABASE_URL"] = address.format(port=unanswering.getsockname()[1])
        done = server.run("demo")

    assert done.returncode == 1
    assert done.stderr.count("\n") == 1
    assert "DATABASE_URL" in done.stderr


@pytest.mark.django_db
def test_lan_listens_to_the_room_and_prints_its_address_with_a_code(monkeypatch, settings, capsys):
    started = {}
    settings.ALLOWED_HOSTS, settings.LAN_URLS = ["127.0.0.1"], []
    monkeypatch.setenv("SIXTHWORLD_LAN_URLS", "")
    monkeypatch.setattr(serve, "lan_addresses", lambda: ["lan.test"])
    monkeypatch.setattr(serve, "check_port", lambda host, port: None)
    monkeypatch.setattr(serve.staticfiles, "collect", lambda: None)
    monkeypatch.setattr(serve.connection, "close", lambda: None)
    monkeypatch.setattr(serve.server.uvicorn, "run", lambda application, **options: started.update(options))

    serve.Command().handle(host="127.0.0.1", port=8123, lan=False, workers=1)
    assert (started["host"], settings.ALLOWED_HOSTS) == ("127.0.0.1", ["127.0.0.1"])
    serve.Command().handle(host="127.0.0.1", port=8123, lan=True, workers=1)
    assert (started["host"], settings.ALLOWED_HOSTS) == ("0.0.0.0", ["127.0.0.1", "lan.test"])
    printed = capsys.readouterr().out
    assert "http://lan.test:8123" in printed
    assert "█" in printed
