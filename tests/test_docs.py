import doctest
import re
from pathlib import Path

import pytest

from baker import engine, solver

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
LIBRARY_PAGE = (ROOT / "docs" / "command-line.md").read_text("utf-8")


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_the_library_example_runs():
    example = doctest.DocTestParser().get_doctest(LIBRARY_PAGE, {}, "command-line.md", None, 0)
    failed, attempted = doctest.DocTestRunner().run(example)
    assert attempted
    assert not failed


@pytest.mark.parametrize("name", engine.__all__ + solver.__all__)
def test_every_public_name_is_documented(name):
    assert re.search(rf"`{name}\b", LIBRARY_PAGE)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r'(?:\]\(|src=")([^)":]+)[)"]', page.read_text("utf-8"))
    for link in links:
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link
