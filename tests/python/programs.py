"""The command line, whose answers the package must match."""

import json
import subprocess
from pathlib import Path

import tourney

TOP = Path(__file__).resolve().parents[2]
EXAMPLES = TOP / "docs" / "examples"
BUILD = Path(tourney.__file__).parents[2]


def printed(*words, **options):
    """Return what `tourney` prints for these words, and for keywords as its flags."""
    line = [BUILD / "bin" / "tourney", *words]
    for keyword, value in options.items():
        flag = "--" + keyword.replace("_", "-")
        for item in value if isinstance(value, list) else [value]:
            line += [flag] if item is True else [flag, item]
    return subprocess.check_output(list(map(str, line)), text=True, stderr=subprocess.DEVNULL)


def answer(*words, **options):
    """Return the command's JSON."""
    return json.loads(printed(*words, **options, output="json"))
