"""The manual's Python runs, and prints what is shown."""

import doctest
import re
from pathlib import Path

import pytest
from programs import TOP

PAGES = [
    page for page in [TOP / "README.md", *TOP.glob("docs/**/*.md")] if "```py" in page.read_text()
]


@pytest.mark.filterwarnings("ignore::tourney.TourneyWarning")
@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_example_of_a_page_runs_in_turn(page):
    Path("docs").symlink_to(TOP / "docs")
    names = {"__name__": "__main__"}
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
    for kind, code in re.findall(r"```(python|pycon)\n(.*?)```", page.read_text(), re.DOTALL):
        if kind == "python":
            exec(code, names)
        else:
            session = doctest.DocTestParser().get_doctest(code, names, page.name, str(page), 0)
            assert runner.run(session, clear_globs=False).failed == 0
            names = session.globs
