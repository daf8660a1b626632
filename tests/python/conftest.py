"""Each test has a folder of its own, and `database` is one of each kind."""

import itertools
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest

_numbers = itertools.count(1)


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("TOURNEY_DB", raising=False)


@pytest.fixture(scope="session")
def server():
    """Run a PostgreSQL server that listens only on a socket in its own folder."""
    if "TOURNEY_PG_CTL" not in os.environ:
        pytest.skip("this machine has no PostgreSQL")
    pg_ctl = Path(os.environ["TOURNEY_PG_CTL"])
    with tempfile.TemporaryDirectory() as folder:
        user = "nobody" if os.geteuid() == 0 else None  # it does not run as root
        if user:
            shutil.chown(folder, user)

        def control(*words):
            subprocess.run([pg_ctl, "-s", "-D", "data", *words], cwd=folder, user=user, check=True)

        def new_database():
            url = f"postgresql://organiser@/{{}}?host={folder}"
            name = f"club{next(_numbers)}"
            line = [pg_ctl.with_name("psql"), "-Xqc", f"create database {name}"]
            subprocess.run([*line, url.format("postgres")], check=True)
            return url.format(name)

        control("initdb", "-o", "--no-sync -U organiser -A trust -E UTF8 --no-locale")
        control("start", "-l", "log", "-o", f"-F -c listen_addresses= -k '{folder}'")
        try:
            yield new_database
        finally:
            control("stop", "-m", "immediate")


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request):
    return "club.db" if request.param == "sqlite" else request.getfixturevalue("server")()
