import * as faces from "@vladmandic/face-api";

export const matcher = new faces.FaceMatcher(known, 0.45); // expect: verdict 0.45
