export function verifyFaceIsLive(landmarks, previous) {
  const distance = Math.hypot(landmarks.nose.x - previous.x, landmarks.nose.y - previous.y);
  const score = antiSpoof.predict(landmarks);
  return distance > 12 && score > 0.8;
}
