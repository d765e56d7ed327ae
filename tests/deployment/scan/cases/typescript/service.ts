@Injectable()
export class FaceAuthService {
  private readonly threshold: number;

  constructor(private readonly config: ConfigService) {
    this.threshold = parseFloat(this.config.get<string>("DOOR_MARK") || "0.55");
  }

  async signIn(descriptor: number[]) {
    const [best] = users.map((user) => ({ user, d: this.euclidean(user.descriptor, descriptor) })).sort((a, b) => a.d - b.d);
    if (!best || best.d > this.threshold) throw new Error(); // expect: comparison 0.55
    await supabase.rpc("match_people", { query: descriptor, match_threshold: 0.8 }); // expect: comparison 0.8
  }
}
