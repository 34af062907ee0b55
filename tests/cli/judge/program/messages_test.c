#include "cli/judge/program/messages.h"

#include "cli/common/execute.h"
#include "tests/support/suite.h"

/* The learner's lines 1 to 5 are lines 11 to 15 of the compiled file. */
static const struct {
    const char *file_name, *written, *shown;
    bool blames_driver;
} MESSAGES[] = {
    {"main.js", "E\n    at f (file:///t/main.js:12:3)\n    at /t/main.js:16:1\n    at node:a:1:2\n",
     "E\n    at f (mine:2:3)\n", false},
    {"Main.java", "\tat A.get(A.java:12)\n\tat S.f(Main.java:15)\n\tat Main.g(Main.java:10)\n",
     "\tat S.f(mine:5)\n", false},
    {"main.cpp", "main.cpp: In f:\nmain.cpp:11:2: error\n   11 | a\n",
     "mine: In f:\nmine:1:2: error\n    1 | a\n", false},
    {"main.cpp", "main.cpp:40:2: error\n   40 | a\n", "(the driver): error\n      | a\n", true},
    {"main.cpp", "In file included from main.cpp:1:\nset.h:12: note\n   12 | a\n",
     "In file included from (the driver):\nset.h:12: note\n   12 | a\n", false},
    /* What the learner prints may look much the same, and stays as it is. */
    {"main.py", "  12 | 1 0\n  at (1, 2)\n    in main.py now\n",
     "  12 | 1 0\n  at (1, 2)\n    in main.py now\n", false},
};

START_TEST(places_become_the_learners_and_other_frames_go) {
    static Capture capture;
    capture.size = (size_t)(stpcpy(capture.text, MESSAGES[_i].written) - capture.text);
    capture.total = capture.size;
    const SourceMap map = {.path = "mine",
                           .folder = "/t",
                           .file_name = MESSAGES[_i].file_name,
                           .lines_before = 10,
                           .lines = 5};
    Buffer shown = {.context = heap_context()};
    ck_assert_int_eq(messages_write(&shown, &capture, &map), MESSAGES[_i].blames_driver);
    buffer_append(&shown, "", 1);
    ck_assert_str_eq(shown.data, MESSAGES[_i].shown);
    buffer_free(&shown);
}
END_TEST

void add_tests(TCase *tests) {
    add_table_test(tests, places_become_the_learners_and_other_frames_go, MESSAGES);
}
