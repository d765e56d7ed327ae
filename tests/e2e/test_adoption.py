"""`adopt`, `approve` and a commit give a pull request that merges, and the next one cannot change the value."""

from typing import NamedTuple

import pytest

from tests.support.applications import WHO, Application, compare_faces


class Story(NamedTuple):
    files: dict[str, str]
    marks: list[tuple[str, str | None]]
    """The pass mark and review floor of each threshold that it should get."""
    edit: tuple[str, str, str]
    """The file that the second pull request changes, with the old text and the new."""
    bound: tuple[str, ...] = ()


BAND = """import face_recognition


def outcome(known, probe):
    distance = face_recognition.face_distance([known], probe)[0]
    if distance <= 0.42:
        return "accept"
    if distance <= 0.55:
        return "review"
    return "reject"
"""
SEVERAL = """import face_recognition


def same(known, probe, is_night):
    return face_recognition.compare_faces([known], probe, tolerance=0.55 if is_night else 0.45)[0]
"""
TWO_DOORS = """import face_recognition


def vault(known, probe):
    return face_recognition.compare_faces([known], probe, tolerance=0.4)[0]


def canteen(known, probe):
    return face_recognition.compare_faces([known], probe, tolerance=0.55)[0]
"""
QUIET = """

def is_regular(score):
    return score > 0.7
"""
FROM_ENVIRONMENT = """import os

import face_recognition

TOLERANCE = float(os.environ["DOOR_FACE_TOLERANCE"])


def same(known, probe):
    return face_recognition.compare_faces([known], probe, tolerance=TOLERANCE)[0]
"""
FILTERED = """import boto3

client = boto3.client("rekognition")


def same(source, target):
    response = client.compare_faces(SourceImage=source, TargetImage=target, SimilarityThreshold=70)
    return any(match["Similarity"] >= 95 for match in response["FaceMatches"])
"""
TYPESCRIPT = """import * as faceapi from "face-api.js";
import { MAX_DISTANCE } from "./limits";

export function recognise(people: faceapi.LabeledFaceDescriptors[], probe: Float32Array): string {
  return new faceapi.FaceMatcher(people, MAX_DISTANCE).findBestMatch(probe).label;
}
"""
JAVA = """import software.amazon.awssdk.services.rekognition.RekognitionClient;
import software.amazon.awssdk.services.rekognition.model.*;

class Kiosk {
    private static final float MIN_SIMILARITY = 92F;

    boolean same(RekognitionClient client, Image source, Image target) {
        CompareFacesRequest request = CompareFacesRequest.builder()
            .sourceImage(source).targetImage(target).similarityThreshold(MIN_SIMILARITY).build();
        return !client.compareFaces(request).faceMatches().isEmpty();
    }
}
"""
GO = """package door

const minSimilarity = 0.72

func SameSpeaker(speakerEmbedding, enrolledEmbedding []float32) bool {
	similarity := cosineSimilarity(speakerEmbedding, enrolledEmbedding)
	return similarity >= minSimilarity
}
"""
CSHARP = """using Amazon.Rekognition;
using Amazon.Rekognition.Model;

class Gate
{
    async Task<bool> Same(AmazonRekognitionClient client, Image source, Image target)
    {
        var request = new CompareFacesRequest { SourceImage = source, TargetImage = target };
        var response = await client.CompareFacesAsync(request);
        return response.FaceMatches.Count > 0;
    }
}
"""
FRIGATE = "face_recognition:\n  enabled: true\n  recognition_threshold: 0.85\ncameras: {}\n"
COMPOSE = "services:\n  door:\n    environment:\n      DOOR_FACE_TOLERANCE: 0.58\n"

STORIES = {
    "python constant": Story(
        {
            "login.py": "from limits import TOLERANCE\n" + compare_faces("tolerance=TOLERANCE"),
            "limits.py": "TOLERANCE = 0.5\n",
        },
        [("0.5", None)],
        ("limits.py", "0.5", "0.7"),
        bound=("limits.py",),
    ),
    "typescript": Story(
        {"src/recognise.ts": TYPESCRIPT, "src/limits.ts": "export const MAX_DISTANCE = 0.45;\n"},
        [("0.45", None)],
        ("src/limits.ts", "0.45", "0.65"),
    ),
    "java filter": Story({"src/Kiosk.java": JAVA}, [("92", None)], ("src/Kiosk.java", "92", "85")),
    "go, uncatalogued": Story({"door/voice.go": GO}, [("0.72", None)], ("door/voice.go", "0.72", "0.6")),
    "c# default": Story(
        {"Gate.cs": CSHARP}, [("80", None)], ("Gate.cs", "= target }", "= target, SimilarityThreshold = 70 }")
    ),
    "python default": Story(
        {"login.py": compare_faces()}, [("0.6", None)], ("login.py", "probe)[0]", "probe, tolerance=0.7)[0]")
    ),
    "a pinned library": Story(
        {"login.py": compare_faces("tolerance=0.5"), "requirements.txt": "face_recognition==1.2.3\n"},
        [("0.5", None)],
        ("requirements.txt", "1.2.3", "1.3.0"),
        bound=("requirements.txt",),
    ),
    "product's setting": Story(
        {"frigate/config.yml": FRIGATE},
        [("0.85", None)],
        ("frigate/config.yml", "0.85", "0.7"),
        bound=("frigate/config.yml",),
    ),
    "pass mark and floor": Story({"login.py": BAND}, [("0.42", "0.55")], ("login.py", "0.42", "0.5")),
    "pass mark moved to the floor": Story({"login.py": BAND}, [("0.42", "0.55")], ("login.py", "0.42", "0.55")),
    "filter and comparison": Story({"login.py": FILTERED}, [("95", None)], ("login.py", "95", "90")),
    "filter at the pass mark": Story(
        {"login.py": FILTERED.replace("=70", "=95")}, [("95", None)], ("login.py", "Threshold=95", "Threshold=80")
    ),
    "a site that only a listed caller shows": Story(
        {"login.py": compare_faces("tolerance=0.5") + QUIET}, [("0.5", None), ("0.7", None)], ("login.py", "0.7", "0.6")
    ),
    "several values": Story({"login.py": SEVERAL}, [("0.55", None)], ("login.py", "0.45", "0.5")),
    "two thresholds in a file": Story(
        {"login.py": TWO_DOORS}, [("0.4", None), ("0.55", None)], ("login.py", "0.4", "0.55")
    ),
    "no value": Story({"login.py": compare_faces("tolerance=known.strictness()")}, [], ("login.py", "()", "() + 0.2")),
    "an override that already differs": Story(
        {"login.py": FROM_ENVIRONMENT, ".env": "DOOR_FACE_TOLERANCE=0.5\n", "deploy/compose.yaml": COMPOSE},
        [("0.5", None)],
        ("deploy/compose.yaml", "0.58", "0.7"),
        bound=(".env",),
    ),
}


@pytest.mark.parametrize("story", STORIES.values(), ids=STORIES)
def test_the_first_pull_request_merges_and_a_change_of_value_does_not(story, tmp_path):
    app = Application(tmp_path, story.files)
    app.adopt(*WHO)
    thresholds = app.thresholds
    assert sorted((fields["pass_mark"], fields.get("review_floor")) for fields in thresholds.values()) == story.marks
    bindings = [binding for fields in thresholds.values() for binding in fields.get("deployments", ())]
    assert tuple(binding["file"] for binding in bindings) == story.bound
    app.merge()
    assert "Nothing was written" in app.adopt().text

    app.write({"README.md": "A door.\n"})
    assert app.blocking() == []

    file, old, new = story.edit
    app.replace(file, old, new)
    assert app.blocking() != []
    for id, fields in thresholds.items():
        if fields["pass_mark"] == old:
            app.replace(f"policies/thresholds/{id}.yaml", f"pass_mark: {old}", f"pass_mark: {new}")
            assert app.blocking() != []
