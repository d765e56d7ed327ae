"""Holding the sites in a threshold's callers to its policy, through both gates on real git repositories."""

import pytest
from ruamel.yaml import YAML

from checker.deployment.facts import gather
from checker.repository.loading import load
from checker.repository.tree import WorkTree
from tests.support.bank import DEPUTY, ID, blocking, found
from tests.support.changes import VALUES, YESTERDAY, blocks, judged, merge
from tests.support.rules import as_distance

CALLER = "service/login.py"
POLICY = "from checker import Policy\npolicy = Policy.load('login')\n"
VOICE = "from speechbrain.inference import SpeakerRecognition\nmodel = SpeakerRecognition.from_hparams('x')\n"
FACE = "from deepface import DeepFace\nis_same = DeepFace.verify(a, b, threshold=0.41{})['verified']\n"
OWN_SCORE = """\
from resemblyzer import VoiceEncoder

def verify_speaker(enrolled, voice):
    similarity = enrolled @ VoiceEncoder().embed_utterance(voice)
    return similarity >= {}
"""
AWS = """\
import boto3
response = boto3.client('rekognition').compare_faces(SourceImage=a, TargetImage=b{})
similarity = response['FaceMatches'][0]['Similarity']
"""


def govern(bank, source, *, recorded=True):
    """Approve a caller, and commit it. Without `recorded`, the approval is as the first release wrote it."""
    bank["threshold"]["callers"] = [CALLER]
    bank.write(CALLER, source)
    bank.approve("rationale", day=YESTERDAY)
    if not recorded:
        bank.approve_as_the_first_release("rationale")
    bank.commit()


def from_scratch(bank):
    """Make the work tree the only commit."""
    bank.save()
    bank.git("update-ref", "-d", "HEAD")


@pytest.fixture
def distances(bank, gate):
    as_distance(bank)
    from_scratch(bank)
    return bank


class TestAsItStands:
    UNFOLLOWED = VOICE + "def mark():\n    return store.fetch('{}')\n\nmodel.verify_batch(a, b, threshold=mark())\n"

    def test_what_cannot_be_followed_passes_once_it_is_approved(self, bank, gate):
        govern(bank, self.UNFOLLOWED.format("login"))
        assert gate().json["findings"] == []

    @pytest.mark.parametrize("recorded", [True, False])
    def test_an_edit_to_what_it_depends_on_needs_another_approval(self, bank, gate, recorded):
        govern(bank, self.UNFOLLOWED.format("login"), recorded=recorded)
        assert gate().code == 0
        bank.write(CALLER, "# A comment, and a moved line.\nprint('starting')\n" + self.UNFOLLOWED.format("login"))
        merge(bank)
        bank.write(CALLER, self.UNFOLLOWED.format("lenient"))
        assert blocks(bank) == ["unbound-call"]
        bank.approve("rationale")
        merge(bank)
        assert gate().json["findings"] == []

    def test_the_release_gate_sees_an_edit_that_was_pushed_past_the_merge_gate(self, bank, gate):
        govern(bank, self.UNFOLLOWED.format("login"))
        bank.write(CALLER, self.UNFOLLOWED.format("lenient"))
        bank.commit()
        assert blocking(gate().json) == ["unbound-call"]

    def test_the_record_cannot_be_edited_by_hand(self, bank, gate):
        govern(bank, self.UNFOLLOWED.format("login"))
        approved = bank["rationale"]["approval"]
        bank.write(CALLER, self.UNFOLLOWED.format("lenient"))
        bank.approve("rationale", day=YESTERDAY)
        bank["rationale"]["approval"] = approved | {"service": bank["rationale"]["approval"]["service"]}
        assert "stale-approval" in blocks(bank)

    def test_an_approval_with_no_record_warns(self, bank, gate):
        govern(bank, self.UNFOLLOWED.format("login"), recorded=False)
        assert [(one["code"], one["outcome"]) for one in gate().json["findings"]] == [("unbound-call", "warning")]

    @pytest.mark.parametrize("recorded", [True, False])
    @pytest.mark.parametrize(
        ("before", "after"),
        [
            ("", ", distance_metric='euclidean_l2'"),
            ("", ", detector_backend='skip'"),
            (", detector_backend='retinaface'", ""),
        ],
    )
    def test_other_options_need_approval(self, distances, gate, before, after, recorded):
        govern(distances, FACE.format(before), recorded=recorded)
        assert gate().code == 0
        distances.write(CALLER, FACE.format(after))
        report = judged(distances)
        assert (blocking(report), report["change"]["deploys"]) == (["service-unapproved"], [ID])
        distances.approve("rationale")
        merge(distances)

    def test_writing_out_a_default_option_changes_nothing(self, distances):
        govern(distances, FACE.format(""))
        distances.write(CALLER, FACE.format(", distance_metric='cosine', enforce_detection=True"))
        assert merge(distances)["change"]["differences"] == []

    @pytest.mark.parametrize(("bumped", "codes"), [("deepface==0.0.96", ["service-unapproved"]), ("flask==3.0.0", [])])
    def test_another_version_of_the_matchers_library_needs_approval(self, distances, bumped, codes):
        distances.write("requirements.txt", f"{bumped}\n")
        govern(distances, FACE.format(""))
        distances.write("requirements.txt", f"{bumped}1\n")
        assert blocks(distances) == codes

    def test_pinning_it_for_the_first_time_merges(self, distances):
        govern(distances, FACE.format(""))
        distances.write("requirements.txt", "deepface==0.0.96\n")
        merge(distances)


class TestWhatTheNumberMeans:
    @pytest.mark.parametrize(("metric", "codes"), [("Cosine", []), ("euclidean l2", ["call-differs"])])
    def test_a_declared_metric(self, distances, metric, codes):
        distances["threshold"]["model"]["metric"] = metric
        govern(distances, FACE.format(""))
        assert blocking(distances.report()) == codes

    def test_a_validation_of_another_metric_does_not_count(self, bank):
        bank["threshold"]["model"]["metric"] = "cosine"
        for id in ("launch", "annual"):
            bank[("validation", id)]["model"]["metric"] = "euclidean"
        bank.approve("rationale")
        assert "unvalidated" in blocking(bank.report())

    def test_a_distance_under_a_policy_for_similarities(self, bank, gate):
        govern(bank, FACE.format(""))
        assert "gives a distance" in found(gate().json, "call-differs")[0]["message"]

    def test_percentages_under_a_policy_for_cosines(self, bank, gate):
        govern(bank, POLICY + AWS.format(", SimilarityThreshold=0.29") + "policy.decide(similarity)\n")
        assert "scores from 0 to 100" in found(gate().json, "call-differs")[0]["message"]


class TestFilters:
    @pytest.mark.parametrize(
        ("cut", "then", "codes"),
        [
            (", SimilarityThreshold=0.29", "policy.decide(similarity)", []),
            (", SimilarityThreshold=0.29", "is_match = similarity >= 0.41", []),
            (", SimilarityThreshold=0.29", "is_match = bool(response['FaceMatches'])", ["call-differs"]),
            (", SimilarityThreshold=0.41", "policy.decide(similarity)", ["band-hidden"]),
            ("", "policy.decide(similarity)", ["band-hidden"]),
        ],
    )
    def test_the_band_gets_through_and_the_pass_mark_is_applied(self, bank, cut, then, codes):
        bank["threshold"]["score"] |= {"min": 0, "max": 100}
        govern(bank, POLICY + AWS.format(cut) + then)
        assert sorted({one["code"] for one in bank.report()["findings"] if one["file"] == CALLER}) == codes


class TestComparisons:
    def test_the_floor_is_no_pass_mark(self, bank):
        govern(bank, OWN_SCORE.format(0.41))
        assert blocks(bank) == []
        bank.write(CALLER, OWN_SCORE.format(0.29))
        assert blocks(bank) == ["call-differs"]

    def test_beside_the_pass_mark_it_opens_the_band(self, bank):
        govern(bank, OWN_SCORE.format("0.41, similarity >= 0.29"))
        assert bank.report()["findings"] == []

    def test_a_literal_may_move_into_a_bound_key(self, bank):
        govern(bank, OWN_SCORE.format(0.41))
        reading = f"import yaml\nconfig = yaml.safe_load(open('{VALUES}'))\n"
        bank.write(CALLER, reading + OWN_SCORE.format("config['voice']['passMark']"))
        assert merge(bank)["change"]["deploys"] == []

    def test_an_excluded_overlay_of_that_key_may_still_differ(self, bank):
        bank["threshold"]["deployments"][0]["exclude"] = ["values-dev.yaml"]
        bank.write("deploy/values-dev.yaml", "voice: {passMark: 0.1}\n")
        reading = f"import yaml\nconfig = yaml.safe_load(open('{VALUES}'))\n"
        govern(bank, reading + OWN_SCORE.format("config['voice']['passMark']"))
        assert bank.report()["findings"] == []


class TestDismissals:
    @pytest.fixture
    def dismissed(self, repo):
        repo.write("tools/dedupe.py", OWN_SCORE.format(0.98))
        [finding] = found(judged(repo), "ungoverned-call")
        assert (finding["outcome"], finding["blocking"], finding["line"]) == ("inconclusive", True, 5)
        entry = next(words for words in finding["remedy"].split("`") if words.startswith("{"))
        repo["governance"]["dismissed"] = [YAML(typ="safe").load(entry) | {"reason": "It drops repeated recordings."}]
        return repo

    def test_an_authority_dismisses_a_site_in_the_change_that_adds_it(self, gate, dismissed):
        assert blocks(dismissed) == ["unapproved-change"]
        dismissed.approve("governance", by=DEPUTY)
        [shown] = merge(dismissed)["change"]["differences"]
        assert (shown["what"], shown["loosens"]) == ("dismissed site in tools/dedupe.py", True)
        assert gate().json["findings"] == []

    def test_it_follows_the_expression_and_not_its_line(self, dismissed):
        dismissed.approve("governance")
        merge(dismissed)
        dismissed.write("tools/dedupe.py", "# Moved down.\n\n" + OWN_SCORE.format(0.98))
        merge(dismissed)
        dismissed.write("tools/dedupe.py", OWN_SCORE.format(0.5))
        report = judged(dismissed)
        assert (blocking(report), len(found(report, "dismissal-unused"))) == (["ungoverned-call"], 1)

    def test_a_known_site_cannot_be_dismissed(self, repo):
        repo.write("kiosk.py", VOICE + "model.verify_batch(a, b, threshold=0.5)\n")
        [finding] = found(judged(repo), "ungoverned-call")
        assert "dismiss" not in finding["remedy"]
        [site] = gather(WorkTree(repo.root), load(WorkTree(repo.root))).sites
        repo["governance"]["dismissed"] = [{"file": "kiosk.py", "site": site.expression, "reason": "It is a demo."}]
        repo.approve("governance")
        assert blocks(repo) == ["ungoverned-call"]


def test_a_caller_that_does_not_exist_warns_and_fails_a_release(bank, gate):
    govern(bank, VOICE + "model.verify_batch(a, b, threshold=0.41)\n")
    (bank.root / CALLER).unlink()
    [finding] = merge(bank)["findings"]
    assert (finding["code"], bank.line_of(finding)) == ("missing-caller", f"callers: [{CALLER}]")
    assert blocking(gate().json) == ["missing-caller"]


@pytest.mark.parametrize(("mark", "is_seen"), [("0.41", True), ("float(os.getenv('VOICE_MARK', 0.41))", False)])
def test_a_pass_mark_written_into_a_caller_needs_no_binding(bank, gate, mark, is_seen):
    del bank["threshold"]["deployments"][0]["pass_mark"]
    from_scratch(bank)
    govern(bank, "import os\n" + OWN_SCORE.format(mark))
    assert blocking(gate().json) == ([] if is_seen else ["unbound"])
