import subprocess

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
