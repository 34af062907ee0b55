// Habits of pasted code, all in one file: naïve comments, 注释. x chooses what the function does.
import java.util.*;
import java.util.concurrent.atomic.AtomicInteger;

class Thread {}

class BufferedReader {}

class StringTokenizer {}

class Solution {
    static {
        System.out.println("at the top");
    }

    public Object minOperations(int[][] grid, int x) throws Exception {
        switch (x) {
            case 1:
                System.out.println("one");
                System.out.printf("two%n");
                System.out.print("three\n");
                Queue<Integer> heap = new PriorityQueue<>();
                Stream.of(grid).flatMapToInt(IntStream::of).forEach(heap::add);
                grid[0] = null;
                Supplier<BigInteger> least = () -> BigInteger.valueOf(heap.peek());
                return new AtomicInteger(least.get().intValue()).get();
            case 2:
                return 1e10;
            case 3:
                return 2.5;
            case 4:
                return descend(300_000) - 299_958;
            case 5:
                return descend(-1);
            case 6:
                return grid[9][9]; // FAILS HERE
            case 7:
                return 5_000_000_000L;
            default:
                return true;
        }
    }

    private int descend(int n) {
        return n == 0 ? 0 : descend(n - 1) + 1;
    }

    public static void main(String[] args) {
        System.exit(3);
    }
}
// The last line has no newline.