"""The command line, C++ and Python have the same commands, with the same options."""

import inspect
import re

import pytest
import tourney
from programs import BUILD, printed

HEADER = (BUILD / "include" / "tourney" / "api" / "commands.hpp").read_text()
METHODS = {"import": "import_from", "export": "export_to"}
SHELL_ONLY = {"help", "output", "yes"}
LOCATION = {"db", "event", "plugin-path"}


def listed(*group):
    names = re.findall(r"^  ([a-z]+)  ", printed(*group, "--help"), re.MULTILINE)
    return [" ".join([*group, name]) for name in names]


COMMANDS = set(listed() + listed("event")) - {"event", "format", "menu", "plugin"}


@pytest.mark.parametrize("command", sorted(COMMANDS))
def test_each_flag_is_a_member_in_cpp_and_a_documented_keyword_in_python(command):
    *group, name = command.split()
    flags = set(re.findall(r"^  --([a-z-]+)", printed(*group, name, "--help"), re.MULTILINE))
    flags -= SHELL_ONLY | (LOCATION if group else set())

    [body, *_] = re.findall(rf'request(?:_for)?\("{command}"\);(.*?)return', HEADER, re.DOTALL)
    assert flags <= set(re.findall(r'set\("([a-z-]+)", options\.', body))

    function = getattr(tourney.Event if group else tourney, METHODS.get(name, name))
    parameters = inspect.signature(function).parameters
    keywords = {word.rstrip("_").replace("_", "-") for word in parameters}
    assert flags <= keywords
    in_cpp = set(re.findall(r'\("([a-z-]+)",', body)) - {"clear-rating"}
    assert keywords - {"self", "progress"} == in_cpp
    assert all(f" {flag.replace('-', '_')}" in function.__doc__ for flag in flags)
