import * as faceapi from "face-api.js";

const LIMITS = Object.freeze({ door: 0.5 });
const fromEnvironment = Number(process.env.DOOR_MARK ?? 0.45);

export const usual = new faceapi.FaceMatcher(known); // expect: verdict default=0.6
export const strict = new faceapi.FaceMatcher(known, LIMITS.door); // expect: verdict 0.5

export function admit(stored, detection) {
  if (detection.score < 0.8) return false;
  return faceapi.euclideanDistance(stored, detection.descriptor) < fromEnvironment; // expect: comparison 0.45
}
