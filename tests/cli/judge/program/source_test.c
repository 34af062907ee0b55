#include "cli/judge/program/source.h"

#include "tests/support/suite.h"

static const struct {
    LanguageId language;
    bool is_function;
    const char *code;
} SOURCES[] = {
    {LANGUAGE_PYTHON, true, "class Solution:\n  def misspelt(self): pass"},
    {LANGUAGE_PYTHON, true, BYTE_ORDER_MARK "Solution = 1 # It never calls input() on stdin."},
    {LANGUAGE_PYTHON, true, "class Solution:\n  \"\"\"It's no\n  input() at all.\"\"\""},
    {LANGUAGE_PYTHON, true, "class Solution: check_input(input)\nif __name__ == '__main__': f()"},
    {LANGUAGE_PYTHON, false, "class Solution: pass\nn = 7 // 2; a = '#', input ()"},
    {LANGUAGE_PYTHON, false, "def minOperations(): pass\nimport sys; sys.stdin.read()"},
    {LANGUAGE_PYTHON, false, "# Solution\nprint(0)"},
    {LANGUAGE_PYTHON, false, ""},
    {LANGUAGE_JAVA, true, "class Solution { /* System.in */ void main() { System.out.f(); } }"},
    {LANGUAGE_JAVA, false, "public class Solution { Scanner s = new Scanner(System.in); }"},
    {LANGUAGE_CPP, true, "class Solution { Solution() { cin.tie(nullptr); } }; int main() {}"},
    {LANGUAGE_CPP, false, "class Solution {}; int main() { char c = '\"'; std::cin>>n; }"},
    {LANGUAGE_CPP, false, "class Solution {}; int main() { getline(cin, s); }"},
    {LANGUAGE_CPP, false, "int main() { for (;;); } /* Solution"},
    {LANGUAGE_JAVASCRIPT, true, "var minOperations = function (grid, x) {}; // stdin"},
    {LANGUAGE_JAVASCRIPT, false, "minOperations(fs.readFileSync(0, 'utf8'))"},
    {LANGUAGE_JAVASCRIPT, false, "minOperations(fs.readFileSync('/dev/stdin'))"},
};

START_TEST(a_function_is_named_and_reads_no_input) {
    ck_assert_int_eq(source_is_function(&LANGUAGES[SOURCES[_i].language], span_of(SOURCES[_i].code),
                                        "minOperations"),
                     SOURCES[_i].is_function);
}
END_TEST

static const struct {
    const char *file_name, *main_class, *code;
} JAVA[] = {
    {"Main.java", "Main", ""},
    {"Main.java", "Grid", "class Solution { public class B {} } class Grid { void main() {} }"},
    {"App.java", "App", "class A { void main() {} } public final class App { void main () {} }"},
    {"Solution.java", "Run", "public class Solution {} class Run { void main(String[] a) {} }"},
    {"App.java", "org.me.App", "// public class X\npackage org.me; public class App { void main("},
    {"Main.java", "B",
     "class A { String s = \"}\\\" void main(\"; char c = '{'; } class B { void main("},
};

START_TEST(a_java_program_may_have_any_class_names) {
    const JavaNames names = source_java_names(span_of(JAVA[_i].code));
    ck_assert_str_eq(names.file_name.text, JAVA[_i].file_name);
    ck_assert_str_eq(names.main_class.text, JAVA[_i].main_class);
}
END_TEST

void add_tests(TCase *tests) {
    add_table_test(tests, a_function_is_named_and_reads_no_input, SOURCES);
    add_table_test(tests, a_java_program_may_have_any_class_names, JAVA);
}
