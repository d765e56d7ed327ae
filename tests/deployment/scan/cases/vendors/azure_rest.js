import jwt from "jsonwebtoken";

export async function admit(endpoint, faceId1, faceId2, token) {
  jwt.verify(token, secret);
  const reply = await axios.post(`${endpoint}/face/v1.0/verify`, { faceId1, faceId2 }); // expect: verdict default=0.5
  return reply.data.isIdentical;
}

export function search(endpoint, faceIds) {
  return axios.post(`${endpoint}/face/v1.0/identify`, { faceIds, confidenceThreshold: 0.7 }); // expect: filter 0.7
}
