"""One row of the catalogue of vendors' default thresholds."""

from pydantic import Field

from checker.documents.base import Part
from checker.documents.fields import Number, Text


class VendorDefault(Part):
    vendor: Text
    product: Text
    default: Number = Field(description="The threshold in force when none is given.")
    source: Text = Field(description="Where the value was read.")
