"""The documents that git's blobs hold. Each is parsed once, and only if it is of a kind that is asked for."""

import re
from collections.abc import Collection

from checker.documents.base import Document
from checker.documents.parsing import Invalid, parse
from checker.documents.yaml_reader import MAX_BYTES
from checker.repository.git import Checkout, blob_id
from checker.repository.loading import Parsed
from checker.repository.tree import Unreadable

_STATED_KIND = re.compile(rb"^kind: *([\w-]+)\s*$", re.MULTILINE)


class BlobReader:
    def __init__(self, checkout: Checkout, parsed: Parsed) -> None:
        self._checkout = checkout
        self._parsed = parsed
        self._by_blob = {blob_id(content, checkout.hash_name): document for content, document in parsed.items()}

    def add(self, content: bytes) -> str:
        """Take in a file that git may not have yet. Returns its blob id."""
        blob = blob_id(content, self._checkout.hash_name)
        if blob not in self._by_blob:
            self._by_blob[blob] = self._parsed[content] = parse(content)
        return blob

    def read(self, blob: str, kinds: Collection[str] = ()) -> Document | Invalid | None:
        """With `kinds`, None for a document of any other kind."""
        if blob not in self._by_blob:
            try:
                content = self._checkout.blob(blob, MAX_BYTES)
            except Unreadable:
                return Invalid(())
            stated = _STATED_KIND.search(content)
            if kinds and stated and stated[1].decode() not in kinds:
                return None
            self.add(content)
        document = self._by_blob[blob]
        if kinds and isinstance(document, Document) and document.kind not in kinds:
            return None
        return document
