// The driver. It reads a test, calls the function above, and prints its result. It names classes
// in full, since the code above may have a BufferedReader of its own.
class Main {
    // When the stack overflows, the JVM briefly needs about five times its size.
    private static final long STACK_BYTES = 64L << 20;
    private static final int TRACE_FRAMES = 20;

    public static void main(String[] args) throws java.io.IOException {
        java.io.BufferedReader input =
            new java.io.BufferedReader(new java.io.InputStreamReader(System.in));
        int[] header = readNumbers(input.readLine());
        int[] parameters = java.util.Arrays.copyOfRange(header, 2, header.length);
        int[][] grid = new int[header[0]][];
        for (int row = 0; row < grid.length; row++) {
            grid[row] = readNumbers(input.readLine());
        }
        new java.lang.Thread(null, () -> answer(grid, parameters), "solution", STACK_BYTES).start();
    }

    private static int[] readNumbers(String line) {
        java.util.StringTokenizer words = new java.util.StringTokenizer(line);
        int[] numbers = new int[words.countTokens()];
        for (int i = 0; i < numbers.length; i++) {
            long number = Long.parseLong(words.nextToken());
            numbers[i] = (int) number;
            if (numbers[i] != number) {
                System.err.println("the input has " + number + ", which does not fit in an int");
                System.exit(1);
            }
        }
        return numbers;
    }

    private static void answer(int[][] grid, int[] parameters) {
        java.io.PrintStream output = System.out;
        System.setOut(System.err);
        try {
            Object result = new Solution().FUNCTION(ARGUMENTS);
            if (result instanceof Number && ((Number) result).doubleValue() % 1 == 0) {
                result = ((Number) result).longValue();
            }
            output.println(result);
            System.exit(0);
        } catch (Throwable error) {
            StackTraceElement[] trace = error.getStackTrace();
            error.setStackTrace(
                java.util.Arrays.copyOf(trace, Math.min(trace.length, TRACE_FRAMES)));
            error.printStackTrace();
            System.exit(1);
        }
    }
}
