"""A folder as a static host serves it, for the benchmarks that count bytes."""

import contextlib
import functools
import gzip
import http.server
import mimetypes
import threading
from urllib.parse import unquote, urlparse


@contextlib.contextmanager
def hosted(folder):
    """Serves on loopback with gzip. Gives the address, and a list that gets the size of each answer as it starts."""
    sizes = []

    @functools.cache
    def packed(path):
        return gzip.compress(path.read_bytes(), 6)

    class Handler(http.server.BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def do_GET(self):
            path = folder / unquote(urlparse(self.path).path).lstrip("/")
            path = path / "index.html" if path.is_dir() else path
            if not path.is_file():
                return self.send_error(404)
            body = packed(path)
            sizes.append(len(body))
            self.send_response(200)
            self.send_header("Content-Type", mimetypes.guess_type(path)[0] or "application/octet-stream")
            self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            with contextlib.suppress(ConnectionError):
                self.wfile.write(body)

        def log_message(self, *_):
            pass

    class Server(http.server.ThreadingHTTPServer):
        request_queue_size = 64

        def handle_error(self, *_):
            """A page that closes drops its connections."""

    with Server(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/", sizes
        server.shutdown()
