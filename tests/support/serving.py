"""A real `tenfold serve`, and plain HTTP requests to it."""

import json
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from typing import NamedTuple

from tests.support.command import start


class Reply(NamedTuple):
    status: int
    body: bytes
    headers: dict

    @property
    def json(self):
        return json.loads(self.body)


class Served(NamedTuple):
    address: str
    process: object

    @property
    def port(self):
        return int(self.address.strip("/").rpartition(":")[2])

    def ask(self, path, body=None, **headers):
        """A GET, or with a body a POST. Anything but bytes is sent as JSON."""
        if body is not None and not isinstance(body, bytes):
            body, headers = json.dumps(body), {"Content-Type": "application/json", **headers}
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=300)) as connection:
            connection.request("GET" if body is None else "POST", path, body, headers)
            reply = connection.getresponse()
            return Reply(reply.status, reply.read(), dict(reply.headers))


@contextmanager
def serving(*flags, **options):
    with start(
        "serve", "--no-browser", *(flags or ("--port", 0)), stderr=None, **options
    ) as process:
        try:
            yield Served(process.stdout.readline().split()[-1], process)
        finally:
            process.kill()
