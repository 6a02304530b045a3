"""Routes of maps and their nodes."""

from django.urls import include, path

from sprawls.views import maps

app_name = "maps"
of_map = [
    path("", maps.chart, name="map"),
    path("run/", maps.set_run, name="run"),
    path("alert/", maps.alert, name="alert"),
    path("new-node/", maps.new_node, name="new-node"),
    path("add-node/", maps.add_node, name="add-node"),
]
of_node = [
    path("", maps.node, name="node"),
    path("arrange/", maps.arrange, name="arrange"),
    path("rename/", maps.rename, name="rename"),
    path("kind/", maps.set_kind, name="kind"),
    path("link/", maps.link, name="link"),
    path("move/", maps.move, name="move"),
    path("armor/", maps.armor, name="armor"),
    path("clear/", maps.clear, name="clear"),
    path("reveal-linked/", maps.reveal_linked, name="reveal-linked"),
]
urlpatterns = [
    path("campaigns/<slug:campaign_id>/maps/", maps.index, name="index"),
    path("campaigns/<slug:campaign_id>/maps/create/", maps.create, name="create"),
    path("maps/<slug:map_id>/", include(of_map)),
    path("nodes/<slug:node_id>/", include(of_node)),
]
