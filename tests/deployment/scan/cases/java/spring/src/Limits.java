public final class Limits {
    public static final double FLOOR = 0.3;
}
