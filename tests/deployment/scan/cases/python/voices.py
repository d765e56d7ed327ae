import torch
from pyannote.audio import Inference
from sklearn.mixture import GaussianMixture

ACCEPT_AT = 0.65


class SpeakerVerifier:
    def check(self, wav, enrolled):
        value = torch.nn.functional.cosine_similarity(self.embed(wav), enrolled, dim=-1).mean()
        return bool(value >= ACCEPT_AT)  # expect: comparison 0.65

    def by_model(self, gmm, mfcc, threshold=-25):
        log_likelihood = gmm.score(mfcc)
        return log_likelihood > threshold  # expect: comparison -25

    def is_usable(self, wav, speech_prob):
        if wav.abs().max() > 0.99 or wav.shape[1] / 16000 < 1.5:
            return False
        return speech_prob > 0.5
