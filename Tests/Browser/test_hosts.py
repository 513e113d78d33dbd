"""Readers land on a page's own address, however the host spells a folder's."""

import contextlib
import http.server
import mimetypes
import threading

import pytest
from playwright.sync_api import expect
from reading import WATCH, wait_until_ready

FILES = {
    "mkdocs.yml": "site_name: Shed\nplugins:\n- redirects: {redirect_maps: {old/saw.md: tools/saw.md}}",
    "docs/index.md": "# Shed\n\nSee [the saw](tools/saw.md#teeth).",
    "docs/tools/saw.md": "# Saw\n\n## Teeth\n\n![A blade](blade.svg) Or [the axe](axe.md).",
    "docs/tools/axe.md": "# Axe\n\nBack to [the shed](../index.md).",
    "docs/tools/blade.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
}


@contextlib.contextmanager
def host(site, base, spelling):
    """Serves a site on loopback. A folder's page answers at any spelling, or is sent to the one without its slash."""
    requests = []

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            path = self.path.split("?")[0]
            requests.append(path)
            bare = path.removesuffix("/index.html").removesuffix(".html").rstrip("/")
            inner = site / (path + "/").removeprefix(base).strip("/")
            found = [
                file for file in [inner, inner.with_name(inner.name + ".html"), inner / "index.html"] if file.is_file()
            ]
            if spelling == "bare" and bare and bare != path:
                self.send_response(308)
                self.send_header("Location", bare)
                return self.end_headers()
            if not found or not (path + "/").startswith(base):
                return self.send_error(404)
            self.send_response(200)
            self.send_header("Content-Type", mimetypes.guess_type(found[0])[0])
            self.end_headers()
            self.wfile.write(found[0].read_bytes())

        def log_message(self, *_):
            pass

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}{base}", requests
        server.shutdown()


@pytest.fixture
def site(run, write, tmp_path):
    for name, text in FILES.items():
        write(name, text)
    run("build", "--strict")
    return tmp_path / "site"


@pytest.mark.parametrize("spelling", ["any", "bare"])
@pytest.mark.parametrize("base", ["/", "/manual/"])
def test_links_lead_to_own_addresses(browser, run, site, base, spelling):
    run("build", "--base-url", f"https://example.org{base}")
    with host(site, base, spelling) as (top, requests), browser.new_page() as page:
        page.add_init_script(WATCH)
        page.goto(top.rstrip("/"))
        for link, address in [("the saw", "tools/saw/#teeth"), ("the axe", "tools/axe/"), ("the shed", "")]:
            expect(page.locator("html.tp-scripted")).to_be_attached()
            page.locator("main").get_by_role("link", name=link).click()
            expect(page).to_have_url(top + address)
        for start in ["tools/saw", "tools/saw/index.html", "old/saw"]:
            page.goto(top + start)
            expect(page).to_have_url(top + "tools/saw/")
            expect(page.locator("html.tp-scripted img[alt='A blade']")).to_have_js_property("naturalWidth", 9)
        assert sum(path.rstrip("/").endswith("/tools/axe") for path in requests) <= 3


def test_a_site_on_a_disk_keeps_its_file_names(visit, site):
    page = visit((site / "index.html").as_uri())
    page.locator("main").get_by_role("link", name="the saw").click()
    expect(page).to_have_url((site / "tools/saw/index.html").as_uri() + "#teeth")
    wait_until_ready(page)


def test_a_redirect_that_the_host_sends_back_stops(browser, run, write, tmp_path):
    write("in/treepress.json", '{"directoryUrls": true, "redirects": {"guide.html": "guide.md"}}')
    write("in/guide.md", "# Guide")
    run("build", "in", "--strict")
    with host(tmp_path / "site", "/", "bare") as (top, requests), browser.new_page() as page:
        page.goto(top + "guide", wait_until="networkidle")
        assert requests.count("/guide") == 2
