"""The laws and standards to which section 9 of AG-676 maps itself, and the rules that bear on each.

The provisions and relationships are the standard's. The wording and the choice of rules are agcheck's.
"""

from typing import NamedTuple

DIRECT, SUPPORTS, SCOPE = "direct requirement", "supports compliance", "scope definition"


class Provision(NamedTuple):
    regulation: str
    provision: str
    relationship: str
    asks: str
    rules: tuple[str, ...]

    def __str__(self) -> str:
        return f"{self.regulation}, {self.provision}"


PROVISIONS = (
    Provision(
        "EU AI Act",
        "Article 9",
        DIRECT,
        "A high-risk system's foreseeable risks, bias among them, are found and managed.",
        ("8.1", "8.3", "8.4", "8.5"),
    ),
    Provision(
        "EU AI Act", "Article 10", DIRECT, "Test data reflects the people whom the system will meet.", ("8.2", "8.8")
    ),
    Provision("EU AI Act", "Annex III, category 1", SCOPE, "Brings biometric identification into scope.", ()),
    Provision("EU AI Act", "Article 14", SUPPORTS, "People oversee the system's decisions.", ("8.6",)),
    Provision(
        "Equality Act 2010 (UK)",
        "section 19",
        DIRECT,
        "A practice that disadvantages a protected group must be shown to be proportionate.",
        ("8.1", "8.3", "8.6", "8.7"),
    ),
    Provision(
        "NIST SP 800-76", "biometrics for PIV", SUPPORTS, "Identity credentials meet set accuracy.", ("8.1", "targets")
    ),
    Provision("NIST AI RMF", "MAP 2.3", DIRECT, "Bias is tested for before deployment.", ("8.3", "4.12")),
    Provision(
        "GDPR",
        "Articles 9 and 35",
        SUPPORTS,
        "Biometric data is a special category, and its impact assessment weighs unequal error rates.",
        ("8.3", "8.4"),
    ),
    Provision(
        "ISO/IEC 19795-1",
        "performance testing",
        SUPPORTS,
        "Tests use representative people, report by group, and are sound and kept.",
        ("8.2", "8.3", "sample-size", "retention"),
    ),
    Provision(
        "FCA SYSC",
        "6.1.1R",
        SUPPORTS,
        "A firm has adequate systems and controls.",
        ("8.5", "approval", "deployment", "retention"),
    ),
)
