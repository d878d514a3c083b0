"""A static web host on loopback, which notes each file that it sends."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path


@contextmanager
def static_host(folder):
    sent = []

    class Handler(SimpleHTTPRequestHandler):
        def copyfile(self, source, outputfile):
            sent.append(Path(source.name))
            super().copyfile(source, outputfile)

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}", sent
        finally:
            server.shutdown()
