import argparse

import faiss
import numpy as np
import streamlit as st
import torch
from facenet_pytorch import MTCNN, InceptionResnetV1

parser = argparse.ArgumentParser()
parser.add_argument("--threshold", type=float, default=0.9)
args = parser.parse_args()
resnet = InceptionResnetV1(pretrained="vggface2").eval()


def by_tensor(image, saved):
    boxes, probs = MTCNN().detect(image)
    if probs[0] < 0.9:
        return None
    emb = resnet(image).detach()
    dist_list = []
    for stored in saved:
        dist_list.append(torch.dist(emb, stored).item())
    return min(dist_list) < args.threshold  # expect: comparison 0.9 unfollowed


def by_operator(e1, e2):
    return (e1 - e2).norm().item() < 1  # expect: comparison 1


def by_product(a, b):
    s = float(a @ b)
    return s > 0.35  # expect: comparison 0.35


def by_hand(a, b):
    d = np.sqrt(np.sum((a - b) ** 2))
    return d <= 1.1  # expect: comparison 1.1


def by_index(index, vector):
    D, I = index.search(vector, 1)
    return I[0][0] if D[0][0] > 0.5 else None  # expect: comparison 0.5


def by_classifier(model, embedding):
    preds = model.predict_proba([embedding])[0]
    j = np.argmax(preds)
    proba = preds[j]
    return j if proba > 0.7 else None  # expect: comparison 0.7


def by_slider(similarity):
    limit = st.slider("Strictness", 0.0, 1.0, value=0.6)
    return similarity >= limit  # expect: comparison 0.6 unfollowed


def by_store(client, vector):
    return client.search("people", query_vector=vector, score_threshold=0.55)  # expect: comparison 0.55


def by_frame(frame):
    return frame[frame["VGG-Face_cosine"] < 0.3]  # expect: comparison 0.3


def nearest(database, encoding):
    min_dist = 100
    for name, stored in database.items():
        dist = np.linalg.norm(encoding - stored)
        if dist < min_dist:
            min_dist = dist
    return min_dist > 0.7  # expect: comparison 0.7


def best_above(database, encoding):
    best = 0.4
    for name, stored in database.items():
        sim = cosine_similarity(encoding, stored)
        if sim > best:  # expect: comparison 0.4
            best, who = sim, name
    return who


def is_moving(box, last):
    cx, cy = box.center
    distance = np.hypot(cx - last[0], cy - last[1])
    return distance > 50
