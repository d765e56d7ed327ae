import { MATCH } from "@/lib";

export function Login({ stored, faceDescriptor }: Props) {
  const distance = euclideanDistance(stored, faceDescriptor) as number;
  return distance < MATCH.maxDistance ? <Welcome /> : <Retry />; // expect: comparison 0.42
}
