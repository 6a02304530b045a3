"""Opens every page, to see that nothing still leans on what has gone."""

from tests.test_routes import ROUTES, request_of


def failing_pages(person, world):
    person.client.raise_request_exception = False
    requests = [request_of(route, world) for route in ROUTES]
    answers = {address: person.client.get(address) for method, address in requests if method == "GET"}
    return [address for address, answer in answers.items() if answer.status_code >= 500]
