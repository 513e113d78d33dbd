import functools
import http.server
import subprocess
import threading

import pytest

from outlines import TREEPRESS


@pytest.fixture
def run(tmp_path):
    """Runs the command in the test's own folder, and checks its exit code."""

    def run(*arguments, code=0, **options):
        options.setdefault("cwd", tmp_path)
        done = subprocess.run(
            [TREEPRESS, *arguments], capture_output=True, text=True, timeout=60, check=False, **options
        )
        assert done.returncode == code, done.stderr
        return done

    return run


@pytest.fixture
def write(tmp_path):
    def write(name, text):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, "utf-8")
        return tmp_path / name

    return write


@pytest.fixture
def server(tmp_path):
    """Serves the test's folder on loopback with a strict policy, so that `site` is a sub-path."""

    class Handler(http.server.SimpleHTTPRequestHandler):
        def end_headers(self):
            self.send_header("Content-Security-Policy", "default-src 'self'")
            self.send_header("Cache-Control", "no-store")
            super().end_headers()

        def log_message(self, *_):
            pass

    class Server(http.server.ThreadingHTTPServer):
        request_queue_size = 64

    with Server(("127.0.0.1", 0), functools.partial(Handler, directory=tmp_path)) as httpd:
        threading.Thread(target=httpd.serve_forever, args=[0.01], daemon=True).start()
        yield f"http://127.0.0.1:{httpd.server_port}/site/"
        httpd.shutdown()
