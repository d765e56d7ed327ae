const detections = await faceapi.detectAllFaces(video).withFaceLandmarks().withFaceExpressions();
for (const found of detections) {
  const { score } = found.detection;
  if (score > 0.8 && found.expressions.happy > 0.7) cheer();
  const lips = found.landmarks.getMouth();
  if (faceapi.euclideanDistance([lips[0].x, lips[0].y], [lips[6].x, lips[6].y]) > 50) grin();
}
