use aws_sdk_rekognition::Client;

const MARK: f32 = 0.62;

struct Door {
    threshold: f32,
}

impl Door {
    fn new() -> Self {
        Self { threshold: MARK }
    }

    fn opens(&self, embedding: &[f32], stored: &[f32]) -> bool {
        let similarity = cosine(embedding, stored);
        similarity >= self.threshold // expect: comparison 0.62
    }
}

async fn remote(client: &Client, image: Image) {
    let reply = client.compare_faces().source_image(image).similarity_threshold(91.0).send().await; // expect: filter 91
}
