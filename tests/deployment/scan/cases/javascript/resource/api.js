app.factory("Faces", ($resource) => $resource("/", {}, { identify: { url: "https://example.org/face/v1.0/identify" } }));
