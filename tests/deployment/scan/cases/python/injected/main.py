from deepface import DeepFace

from gate import Gate, Turnstile

Gate(DeepFace.verify)
Turnstile(DeepFace)
registry.add("match", DeepFace.verify)  # expect: verdict unfollowed
