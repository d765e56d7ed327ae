import Human from "@vladmandic/human";

const human = new Human();
export const same = (one, other) => human.match.similarity(one, other) > 0.6; // expect: comparison 0.6
