"""The files that are generated from the code. `make generated` writes them, and a test keeps them current."""

from checker.documents import field_guide
from checker.documents.kinds import KINDS
from checker.render import catalogue
from checker.scaffold.init import schema_files
from tests.support.cli import PROJECT

MARKER = "<!-- From here on, `make generated` writes this page. -->\n"


def _fields():
    for kind, model in KINDS.items():
        yield from (f"## {kind}", "", model.__doc__, "", "| Field | Meaning |", "|---|---|")
        for path, required, description in field_guide.own_entries(kind):
            yield f"| {'**' * required}`{path}`{'**' * required} | {description} |"
        yield ""


def contents():
    pages = {"docs/rules.md": catalogue.as_markdown(catalogue.named(None)), "docs/fields.md": _fields()}
    for page, lines in pages.items():
        head = (PROJECT / page).read_text().partition(MARKER)[0]
        yield page, f"{head}{MARKER}\n" + "\n".join(lines)
    yield from ((path, content.decode()) for path, content in schema_files().items())


if __name__ == "__main__":
    for path, text in list(contents()):
        (PROJECT / path).write_text(text)
