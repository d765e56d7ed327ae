"""`agcheck scan` on a large tree in four languages, and the same scan of a git revision, as `gate` makes it."""

import random
import sys
from pathlib import Path

from benchmarks import repository
from benchmarks.timing import AGCHECK, median, table

FILES = 20_000
ONE_IN = 100
"""One file in so many names a matcher."""
FUNCTIONS = 20

FILLERS = {
    "py": "def {0}_{1}(items, limit={2}):\n    total = sum(item.{1} for item in items)\n    return total > limit\n\n\n",
    "ts": "export function {0}_{1}(items: Item[]) {{\n  return items.filter((item) => item.{1} > {2});\n}}\n\n",
    "java": "class {0}_{1} {{\n    boolean over(Item item) {{\n        return item.{1}() > {2};\n    }}\n}}\n\n",
    "go": "func {0}_{1}(items []Item) bool {{\n\treturn len(items) > {2} && items[0].{1} != nil\n}}\n\n",
}
MATCHERS = {
    "py": "from deepface import DeepFace\nMARK = 0.4\ndef admit_{0}(a, b, mark=MARK):\n"
    "    return DeepFace.verify(a, b, threshold=mark)\n",
    "ts": 'import * as faceapi from "face-api.js";\n'
    "export const admit_{0} = (a, b) => faceapi.euclideanDistance(a, b) < 0.5;\n",
    "java": "class Door{0} {{\n    void admit(RekognitionClient client) {{\n"
    "        client.compareFaces(CompareFacesRequest.builder().similarityThreshold(90F).build());\n    }}\n}}\n",
    "go": "func admit_{0}(faceEmbedding, stored []float32) bool {{\n"
    "\treturn cosineSimilarity(faceEmbedding, stored) > 0.7\n}}\n",
}
SCAN_REVISION = """
from pathlib import Path
from checker.deployment.scan.search import scan
from checker.deployment.vendors import catalogue
from checker.repository.git import Checkout
tree = Checkout(Path.cwd()).tree("HEAD")
assert len(scan(tree, tree.files(), catalogue(None)).sites) == {sites}
"""


def run(folder: Path, full: bool) -> None:
    root = _tree(folder)
    rows = {
        "`scan`": median([AGCHECK, "scan", "--format", "json"], root, expect=1),
        "The same, from a git revision": median(
            [sys.executable, "-c", SCAN_REVISION.format(sites=FILES // ONE_IN)], root
        ),
    }
    table(f"{FILES:,} source files, of which {FILES // ONE_IN} name a matcher", rows)


def _tree(folder: Path) -> Path:
    root = folder / "sources"
    if root.exists():
        return root
    dice = random.Random(1)
    words = ["".join(dice.choices("bdghlmnprstuaio", k=8)) for _ in range(5000)]
    for number in range(FILES):
        suffix = list(FILLERS)[number // ONE_IN % len(FILLERS)]
        text = "".join(FILLERS[suffix].format(*dice.sample(words, 2), dice.randrange(99)) for _ in range(FUNCTIONS))
        if number % ONE_IN == 0:
            text = MATCHERS[suffix].format(number) + text
        file = root / f"part{number // ONE_IN}" / f"module{number}.{suffix}"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8")
    repository.commit(root)
    return root
