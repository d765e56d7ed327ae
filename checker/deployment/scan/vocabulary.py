"""The words by which a match decision is told from the many other comparisons in code about faces and voices."""

import re
from functools import lru_cache

from checker.deployment.config.key_names import word_set, words_of

Words = frozenset[str]


@lru_cache(maxsize=1 << 14)
def fold(name: str) -> str:
    """One spelling for `compare_faces`, `compareFaces` and `CompareFacesAsync`."""
    return re.sub(r"[\W_]", "", name).lower().removesuffix("async").removesuffix("withcontext")


@lru_cache(maxsize=1 << 14)
def words(name: str) -> Words:
    """A name's words in lower case, and each plural in the singular too."""
    parts = set(words_of(name[:100]))
    parts |= {re.sub("ies$", "y", part).removesuffix("s") for part in parts if len(part) > 3}
    return frozenset(parts | {"l2"} if "l2" in name.lower() else parts)


def is_compound(name: str) -> bool:
    """A name of several words is unlikely to be shared by chance."""
    return len(words_of(name[:100])) > 1


DISTANCE = word_set("distance dist dst dis distancia distanz distanza jarak mesafe juli euclidean euclid euclidian l2")
SIMILARITY = word_set(
    "similarity similar sim simi similitud similaridade similarite similiarity kemiripan benzerlik "
    "resemblance cosine cos cossim cosin"
)
MEASURE = DISTANCE | SIMILARITY
"""What a comparison of two samples is called."""
MEASURING = MEASURE | word_set("cdist pdist norm dot inner matmul sqrt nearest kneighbors")
"""What the functions that compute one are called."""
SCORE = word_set(
    "score confidence conf confidance prob probability proba percent percentage pct per accuracy certainty "
    "likelihood match matching diff difference correlation llr skor puntaje puntuacion confianza confianca"
)
"""These may be a match's score, or anything else's."""
THRESHOLD = word_set(
    "threshold thresh thres thr th thd threshhold treshold tresh tolerance tol cutoff umbral limiar seuil soglia "
    "schwelle ambang esik nguong mark"
)
MATCHING = word_set(
    "match matching matcher matched recognition recognize recognise search recognizer recogniser recognized recog reco "
    "verify verification verifier verified compare comparison identify identification identity authenticate "
    "authentication auth login reconocer reconocimiento comparar verificar"
)
SUBJECTS = word_set("face facial voice speaker")
RECOGNITION = SUBJECTS | word_set("recognition recog verification identification")
EMBEDDING = word_set(
    "embedding embed emb embd embs descriptor encoding enc voiceprint faceprint template feature feat xvector dvector "
    "ivector gallery enrolled probe"
)
OTHER_MEASURES = word_set(
    "det detect detection detector detected mtcnn yolo forward bbox nms iou overlap liveness live liveliness alive "
    "spoof spoofing antispoof antispoofing fake deepfake blur blurry blurriness sharpness laplacian quality "
    "brightness contrast luminance illumination vad silence silent energy rms volume loudness snr noise amplitude "
    "emotion expression smile smiling happy sad angry age gender mask glasses eye ear blink mouth lip nose jaw yaw "
    "pitch roll angle tilt pose motion movement move moved text sentence semantic fuzzy fuzz levenshtein jaro ocr "
    "plate hash phash hamming ssim color colour skin loss epoch moderation nsfw wake wakeword keyword intent "
    "transcript transcription captcha recaptcha swipe scroll drag gesture hand gps geo geofence haversine km meter "
    "metre radius latitude longitude track tracking tracker"
)
"""What else is scored in code about faces and voices."""
COUNTS = word_set(
    "count counter cnt n len length size num number idx index width height area time timestamp duration elapsed second "
    "sec ms millis minute hour day timeout interval attempt try retry fps x y status code offset rank margin gap "
    "vote streak std variance epsilon eps"
)
GEOMETRY = word_set(
    "x y dx dy cx cy point pt center centre centroid box rect landmark keypoint position pos coordinate coord pixel px "
    "location left right top bottom vertex corner edge lat lon lng hypot width height"
)
TEXTS = word_set("text chunk document doc sentence question prompt transcript sequence fuzz levenshtein phrase union")
LOGGING = word_set("print println printf log logger logging console debug puts echo writeline timber nslog fmt pprint")

_NOT_FACES = re.compile(rb"(?:inter|sur|type|pre|hugging.?|font.?)face|face(?:book|t)|invoice|ecapa[bc]")
_MATCHING_PHRASE = re.compile(
    rb"fac(?:e|ial)s?[ _.-]?(?:embed|encod|descriptor|recog|verif|match|compar|net\b|auth|login|similar|identif|unlock"
    rb"|template|print)|arcface|facenet|eigenface|fisherface|lbph"
    rb"|(?:compare|verify|recogni[sz]e|match|identify|known|enrol+(?:ed)?|register(?:ed)?|same)[ _-]?"
    rb"(?:face|voice|speaker)"
    rb"|(?:speaker|voice)s?[ _.-]?(?:embed|verif|ident|print|auth|match|encoder|similar|biometric|login)"
    rb"|speaker[ _.-]?recog|ecapa|titanet|(?:reconocimiento|reconhecimento|reconnaissance)[ _]?facial"
    + "|人脸(?:识别|比对|特征)|声纹".encode()
)
SUBJECT_MARKS = (
    b"face",
    b"facial",
    b"voice",
    b"speaker",
    b"ecapa",
    b"titanet",
    b"lbph",
    b"biometric",
    "人脸".encode(),
    "声纹".encode(),
)
"""A file without any of these does not speak of faces or voices."""
_FACE = re.compile(rb"fac(?:e|ial)|lbph")
_VOICE = re.compile(rb"voice|speaker|ecapa|titanet")
_EMBEDDING = re.compile(rb"embedding|descriptor")


def without_lookalikes(lowered: bytes) -> bytes:
    return _NOT_FACES.sub(b" ", lowered)


def speaks_of_matching(lowered: bytes) -> bool:
    """A mesh has faces too."""
    is_about_meshes = b"vertices" in lowered and not speaks_of_embeddings(lowered)
    return not is_about_meshes and _MATCHING_PHRASE.search(lowered) is not None


def speaks_of_embeddings(lowered: bytes) -> bool:
    return _EMBEDDING.search(lowered) is not None


def subjects_in(lowered: bytes) -> frozenset[str]:
    return frozenset(name for name, pattern in (("face", _FACE), ("voice", _VOICE)) if pattern.search(lowered))
