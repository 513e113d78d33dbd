import pytest
from engines import ENGINES
from reader import WATCH, Reader

from outlines import TRIP


@pytest.fixture(scope="session", params=ENGINES)
def driver(request, tmp_path_factory):
    with ENGINES[request.param](tmp_path_factory.mktemp("home")) as driver:
        driver.set_window_size(1280, 900)
        yield driver


@pytest.fixture
def reader(driver, server):
    """It asks for the server so that the page is left before that closes."""
    reader = Reader(driver)
    yield reader
    try:
        # A later test's server may get the same port, and so the same storage.
        reader.read("location.protocol === 'http:' && [localStorage, sessionStorage].map((each) => each.clear())")
    finally:
        driver.get("about:blank")


@pytest.fixture(params=["file", "served"])
def publish(request, run, write, tmp_path, server):
    """Builds a source, and gives the address of its folder."""

    def publish(source, *flags):
        run("build", source, "--js", write("watch.js", WATCH), *flags)
        return server if request.param == "served" else f"{(tmp_path / 'site').as_uri()}/"

    return publish


@pytest.fixture
def build(publish, write):
    def build(text=TRIP, *flags):
        return publish(write("outline", text), *flags) + "index.html"

    return build
