"""The files that are generated from the code. `make generated` writes them, and a test keeps them current."""

from checker.deployment import vendors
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


def _vendors():
    yield from ("| Vendor | Product | Value | Known by |", "|---|---|---|---|")
    for row in sorted(vendors.catalogue(None), key=lambda row: (row.vendor.casefold(), row.product.casefold())):
        value = "None known" if row.default is None else f"{row.default} ({row.basis})"
        if row.variants:
            value = f"By model or metric ({row.basis})"
        names = [call.function for call in row.calls]
        names += [request.path for request in row.requests]
        names += [setting.key for setting in row.settings]
        known_by = ", ".join(f"`{name}`" for name in dict.fromkeys(names or row.marks))
        yield f"| {row.vendor} | {row.product} | {value} | {known_by or 'Its value only'} |"
    yield ""


def contents():
    pages = {
        "docs/rules.md": catalogue.as_markdown(catalogue.named(None)),
        "docs/fields.md": _fields(),
        "docs/vendors.md": _vendors(),
    }
    for page, lines in pages.items():
        head = (PROJECT / page).read_text().partition(MARKER)[0]
        yield page, f"{head}{MARKER}\n" + "\n".join(lines)
    yield from ((path, content.decode()) for path, content in schema_files().items())


if __name__ == "__main__":
    for path, text in list(contents()):
        (PROJECT / path).write_text(text)
