"""Starts Firefox and WebKit, each through its own WebDriver."""

import contextlib
import os
import shutil
import subprocess

import pytest
from selenium import webdriver

from outlines import ROOT


def program(name):
    """A machine without it skips the test, unless REQUIRE_ENGINES is set."""
    found = shutil.which(name, path=ROOT / ".tools/engines/bin") or shutil.which(name)
    if not found:
        give_up = pytest.fail if os.environ.get("REQUIRE_ENGINES") else pytest.skip
        give_up(f"{name} is not installed")
    return found


def environment(home):
    """A home of its own keeps the user's settings out, and Firefox will not run as root in another user's."""
    return {"PATH": os.environ["PATH"], "HOME": str(home), "LANG": "C.UTF-8"}


@contextlib.contextmanager
def firefox(home):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.add_argument("-headless")
    service = webdriver.FirefoxService(program("geckodriver"), env=environment(home))
    with webdriver.Firefox(options=options, service=service) as driver:
        yield driver


@contextlib.contextmanager
def display():
    """Xvfb picks a free display, and prints its number once it is ready."""
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            number = xvfb.stdout.readline().strip()
            assert number, "Xvfb did not start"
            yield f":{number}"
        finally:
            xvfb.terminate()


@contextlib.contextmanager
def webkit(home):
    executable = program("WebKitWebDriver")
    with display() as name:
        service = webdriver.WebKitGTKService(executable, env={**environment(home), "DISPLAY": name})
        with webdriver.WebKitGTK(service=service) as driver:
            yield driver


ENGINES = {"firefox": firefox, "webkit": webkit}
