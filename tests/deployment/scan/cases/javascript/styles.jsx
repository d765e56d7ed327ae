import { FaceMatcher as Matcher } from "@vladmandic/face-api";

export function Login({ people, limit = 0.5 }) {
  const [strictness] = useState(0.45);
  const matcher = useRef(null);
  useEffect(() => {
    matcher.current = new Matcher(people, strictness); // expect: verdict 0.45 unfollowed
  });
  const onFrame = (results) =>
    results.map((result) => matcher.current.findBestMatch(result.descriptor)).forEach((best) => {
      if (best.label !== "unknown" && best._distance < limit) open(); // expect: comparison 0.5 0.4
    });
  return <Camera onFrame={onFrame} />;
}

export const Page = () => <Login people={[]} limit={0.4} />;
