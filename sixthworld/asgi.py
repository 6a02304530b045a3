"""What the server runs: pages through Django's faster WSGI handler, and sockets through ASGI."""

import gc
from typing import Any

from a2wsgi import WSGIMiddleware
from channels.routing import ProtocolTypeRouter
from django.core.wsgi import get_wsgi_application

pages: Any = get_wsgi_application()

from sixthworld.campaigns.live import sockets  # noqa: E402  (needs the apps loaded)

application = ProtocolTypeRouter(
    {
        "http": WSGIMiddleware(pages, workers=8),
        "websocket": sockets.application(),
        "lifespan": sockets.lifespan,
    }
)

gc.freeze()  # what has been imported is never garbage
