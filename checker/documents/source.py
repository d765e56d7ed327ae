"""The data that a record was computed from, so that it can be computed again."""

from typing import Any

from pydantic import Field

from checker.documents.base import Part
from checker.documents.fields import Count, Sha256, Verbatim


class SourceFile(Part):
    name: Verbatim = Field(description="The file's name, without its folder.")
    sha256: Sha256
    role: Verbatim = Field("scores", description="What the file was read as.")


class Source(Part):
    """Written by agcheck. The data itself stays out of the repository."""

    files: tuple[SourceFile, ...] = Field(min_length=1)
    options: dict[str, Any] = Field({}, description="How the files were read.")
    rows: Count | None = Field(None, description="Rows in the data: those used plus those set aside.")
    set_aside: dict[str, Count] = Field({}, description="Rows that were not used, by reason.")
