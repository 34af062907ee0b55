#include "server/http/accept.h"
#include "tests/support/suite.h"

static const struct {
    const char *accept;
    bool prefers_text;
} ACCEPTS[] = {
    {"", false},
    {"*/*", false},
    {"text/plain", true},
    {"TEXT/Plain; charset=utf-8", true},
    {"text/*", true},
    {"text/plain, */*", true},
    {"text/plainer", false},
    {"text/plain;q=0", false},
    {"application/json;q=-4", false},
    {"text/plain;q=7, application/json", false},
    {"text/plain;Q=0", false},
    {"text/plain;seq=0", true},
    {"text/plain;charset=utf-8; q=0.1, application/json;q=0.2", false},
    {"text/plain;q=0.9, application/json;q=0.8", true},
    {"text/*, text/plain;q=0", false},
    {"application/json;q=0, */*", true},
    {"text/plain;q=0.5, application/problem+json", false},
    {"application/problem+json, text/*", false},
    {"text/plain, application/problem+json;q=0.5", true},
    {"application/json, text/plain, */*", false},                               /* axios */
    {"text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8", false}, /* A browser. */
};

START_TEST(text_is_sent_only_to_those_who_prefer_it) {
    Accept accept = {0};
    accept_add_line(&accept, ACCEPTS[_i].accept);
    ck_assert_msg(accept_prefers_text(&accept) == ACCEPTS[_i].prefers_text, "%s",
                  ACCEPTS[_i].accept);
}
END_TEST

void add_tests(TCase *tests) {
    add_table_test(tests, text_is_sent_only_to_those_who_prefer_it, ACCEPTS);
}
