/* gridsolve judge with the real Python, Java, g++ and Node. Each file is judged on one sample,
 * whose answer is 4. */
#include "tests/cli/shell.h"
#include "tests/support/suite.h"

static const struct {
    const char *path, *code, *report;
} FILES[] = {
    {"a.py", "class Solution:\n  def minOperations(self, grid, x):\n    print('hi')\n    return 4",
     "a Python function…Passed"},
    {"a.py", "class Solution: pass\nprint(2 * int(input().split()[2]))", "whole Python…Passed"},
    {"a.py", "class Solution:\n  def minOperations(self, grid, x):\n    return grid[9]",
     "crashed…File \"a.py\", line 3…IndexError"},
    {"a.py", "class Solution:\n  def f(self):\nx = 1", "not compile…\"a.py\", line 3…on line 2"},
    {"a.py", "def minOperations(grid, x):\n  return 4",
     "NameError…has this form…def minOperations(self, "},
    {"a.py", "class Solution: pass\n# K\xf6nig", "UTF-8…a.py on line 2"},
    {"a.js", "var minOperations = (grid, x) => 4;", "a JavaScript function…Passed"},
    {"a.js", "console.log(+require('fs').readFileSync(0, 'utf8')[0] + 2)",
     "whole JavaScript…Passed"},
    {"a.js", "function minOperations() {\n  return 1 + minOperations();\n}",
     "stack overflow…minOperations (a.js:2:"},
    {"a.js", "function minOperations() {\n  let a b;\n}", "not compile…a.js:2\n"},
    {"a.java",
     "\xef\xbb\xbfpackage my.own;\nclass Solution {}\npublic class App {\n"
     "  public static void main(String[] a) throws Exception { System.in.read(); "
     "System.out.println(4); }\n}",
     "whole Java…Passed"},
    {"a.java",
     "public class Solution {\n  int minOperations(int[][] grid, int x) {\n    return grid[9][0];\n"
     "  }\n}",
     "a Java function…crashed…ArrayIndexOutOfBounds…Solution.minOperations(a.java:3)\n\n"},
    {"a.java", "class Solution {\n  int f() { return \"\"; }\n}",
     "not compile…a.java:2: error…(the driver): error…public int minOperations"},
    {"a.cpp",
     "struct Solution {\n  int minOperations(auto &, int) { return ranges::max({1, 4}); }\n};",
     "a C++ function…Passed"},
    {"a.cpp", "struct Solution {\n  int minOperations(auto &, int) { return nope; }\n};",
     "not compile…a.cpp:2:…    2 | "},
    {"a.cpp", "int *volatile nowhere;\nint main() {\n  return *nowhere;\n}",
     "whole C++…crashed at a.cpp:3, with signal 11"},
    {"a.cpp", "int f(volatile int n) { return f(n + 1) ^ f(n + 2); }\nint main() { return f(0); }",
     "overflowed its stack at a.cpp:1"},
};

START_TEST(a_file_is_built_run_and_reported_by_its_own_lines) {
    write_file(FILES[_i].path, FILES[_i].code);
    /* Such a package.json in a folder above would make Node refuse `require`. */
    write_file("package.json", "{\"type\": \"module\"}");
    const Run run = shell("mkdir tmp; export TMPDIR=tmp; "
                          "gridsolve judge uni-value %s --count 1 --seed 1",
                          FILES[_i].path);
    assert_like(run.out, FILES[_i].report);
    ck_assert_str_eq(run.err, "");
    ck_assert_str_eq(shell("ls -A tmp").out, "");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, shell_set_up, shell_tear_down);
    add_table_test(tests, a_file_is_built_run_and_reported_by_its_own_lines, FILES);
}
