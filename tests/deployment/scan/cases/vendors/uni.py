import re

from uniface.stores import FAISS

store = FAISS()


def name(embedding, text):
    re.search("[a-z]+", text)
    person, _ = store.search(embedding)  # expect: verdict default=0.4
    return person
