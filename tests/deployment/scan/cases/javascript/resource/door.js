app.service("Door", (Faces) => Faces.identify({ faceIds, confidenceThreshold: 0.6 })); // expect: filter 0.6
