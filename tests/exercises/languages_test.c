/* The text of the drivers. drivers.sh runs it, which needs the compilers. */
#include "exercises/languages.h"

#include <string.h>

#include "tests/support/heap.h"
#include "tests/support/suite.h"

static const struct {
    const char *path;
    const Language *language;
} PATHS[] = {
    {"a.py", &LANGUAGES[LANGUAGE_PYTHON]},
    {"../v1.py/Solution.java", &LANGUAGES[LANGUAGE_JAVA]},
    {"a.cc", &LANGUAGES[LANGUAGE_CPP]},
    {"a.test.js", &LANGUAGES[LANGUAGE_JAVASCRIPT]},
    {"a.json", NULL},
    {"v1.py/a", NULL},
    {"py", NULL},
};

START_TEST(an_extension_gives_the_language) {
    ck_assert_ptr_eq(language_of_path(PATHS[_i].path), PATHS[_i].language);
}
END_TEST

START_TEST(a_language_is_complete) {
    const Language *language = &LANGUAGES[_i];
    ck_assert_ptr_eq(language_of_path(language->file_name), language);
    const char *prefix = language_prefix(language);
    for (size_t line = 0; line < language_prefix_lines(language); line++) {
        prefix = strchr(prefix, '\n') + 1;
    }
    ck_assert_str_eq(prefix, "");
    for (const LineRewrite *rewrite = language->rewrites; rewrite->from; rewrite++) {
        ck_assert_uint_le(strlen(rewrite->to), strlen(rewrite->from));
    }
}
END_TEST

static const struct {
    LanguageId language;
    const char *code, *joined;
} JOINS[] = {
    {LANGUAGE_PYTHON, "", ""},
    {LANGUAGE_PYTHON, "\xEF\xBB\xBFx = 1\r\n\n# no end", "x = 1\r\n\n# no end"},
    {LANGUAGE_PYTHON, "'''Doc.'''\nfrom __future__ import annotations\nx = 'from __future__ '\n",
     "'''Doc.'''\n# import annotations\nx = 'from __future__ '\n"},
    {LANGUAGE_JAVA, "package a.b;\npublic class Solution {\n    public class Edge {}\n}\n",
     "// a.b;\nclass Solution {\n    public class Edge {}\n}\n"},
    {LANGUAGE_CPP, "int FUNCTION, ARGUMENTS;\n", "int FUNCTION, ARGUMENTS;\n"},
    {LANGUAGE_JAVASCRIPT, "#!/usr/bin/env node\nlet a;\n", "///usr/bin/env node\nlet a;\n"},
};

START_TEST(joining_changes_only_what_needs_a_file_of_its_own) {
    Heap heap = heap_make();
    Context context = context_make(&heap.allocator);
    const Language *language = &LANGUAGES[JOINS[_i].language];
    const char *parts[] = {language_prefix(language), JOINS[_i].joined,
                           language_suffix(&context, language, "uni-value")};
    const char *program = language_join(&context, language, "uni-value", JOINS[_i].code);
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        ck_assert_msg(strncmp(program, parts[i], strlen(parts[i])) == 0, "part %zu differs", i);
        program += strlen(parts[i]);
    }
    ck_assert_str_eq(program, "");
    context_rewind(&context, 0);
}
END_TEST

void add_tests(TCase *tests) {
    add_table_test(tests, an_extension_gives_the_language, PATHS);
    tcase_add_loop_test(tests, a_language_is_complete, 0, LANGUAGE_COUNT);
    add_table_test(tests, joining_changes_only_what_needs_a_file_of_its_own, JOINS);
}
