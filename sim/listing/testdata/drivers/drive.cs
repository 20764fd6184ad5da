// Runs each listing on its frame times, and prints what it did. The listings follow.
static class Drive {
    public const double Start = 1.2345;
    public const long Frequency = 1000000000;
    static readonly System.Collections.Generic.List<string> log = new System.Collections.Generic.List<string>();
    static long[] line; // the listing, the work, a count, and the times
    static long now;
    static int frame;
    class Done : System.Exception {}

    public static long GetTimestamp() => now;
    public static void Note(int kind, double value) => log.Add(System.FormattableString.Invariant($"[{frame},{kind},{value}]"));
    public static void Draw(double blend) { Note(1, blend); now += line[1]; }

    public static void Sleep(double time) {
        Note(2, now / 1e9 + time);
        if (++frame == line[2]) throw new Done();
        now = line[3 + frame];
    }

    public static void Frames(System.Action<double> each) {
        for (frame = 0; frame < line[2]; frame++) each(Start + line[3 + frame] / 1e9);
    }

    static void Main() {
        string before = "[[";
        for (string text; (text = System.Console.ReadLine()) != null; before = "],[") {
            line = System.Array.ConvertAll(text.Split(' '), long.Parse);
            now = 0;
            frame = -1;
            log.Clear();
            try {
                System.Type.GetType($"Loop{line[0]}.Game").GetMethod("Play").Invoke(null, null);
            } catch (System.Reflection.TargetInvocationException e) when (e.InnerException is Done) {
            }
            System.Console.Write(before + string.Join(",", log));
        }
        System.Console.WriteLine("]]");
    }
}
