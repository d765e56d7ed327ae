const base: string = `${process.env.ENDPOINT}/face/v1.0`;

export async function verify(faceId1: string, faceId2: string): Promise<boolean> {
  const reply = await fetch(`${base}/verify`, { body: JSON.stringify({ faceId1, faceId2 }) }); // expect: verdict default=0.5
  return (await reply.json()).isIdentical;
}

export function identify(faceIds: string[]) {
  const url = base + "/identify";
  const body = { faceIds, confidenceThreshold: 0.7 };
  return http.post(url, body); // expect: filter 0.7
}

router.post("/verify", handler);
