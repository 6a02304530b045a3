"""The sample's Matrix system, partly explored."""

from typing import Any

from sixthworld.campaigns.access import Viewer
from sixthworld.rules.fixtures import read_fixture
from sprawls.actions import map_nodes, maps, secrets, texts, threats
from sprawls.models import Map, Node


def draw(gm: Viewer, run_id: str = "") -> None:
    script = read_fixture("maps_demo")
    form = maps.NewMap(style=script["style"], name=script["name"], run=run_id)
    map_id = maps.create(gm, "", form).subject_id
    texts.write(gm, "", Map, map_id, "notes", {"value": script["notes"]})
    node_ids: list[str] = []
    for node in script["nodes"]:
        beside = node_ids[node["after"] - 1] if "after" in node else ""
        new = map_nodes.NewNode(kind=node["kind"], name=node["name"], beside=beside)
        node_ids.append(map_nodes.add(gm, "", map_id, new).subject_id)
        furnish(gm, node_ids[-1], node)
    for _ in range(script["alert"]):
        maps.step_alert(gm, "", map_id, 1)


def furnish(gm: Viewer, node_id: str, node: dict[str, Any]) -> None:
    for field in ("description", "notes"):
        texts.write(gm, "", Node, node_id, field, {"value": node.get(field, "")})
    if node.get("armored"):
        map_nodes.add_armor(gm, "", node_id)
    for ref in node.get("guards", ()):
        threats.add(gm, "", threats.NewThreats(node=node_id, ref=ref))
    secrets.show(gm, "", Node, node_id, node.get("shown", False))
    map_nodes.clear(gm, "", node_id, node.get("cleared", False))
