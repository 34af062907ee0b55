/* What a path and an Accept header ask for. */
#include "server/headers.h"
#include "server/routes.h"
#include "tests/support/suite.h"

static const struct {
    const char *path, *route, *problem;
    FaultCode fault;
} PATHS[] = {
    {"/v1/problems/line-cover/solve", "solve", "line-cover", FAULT_NONE},
    {"/v1/problems/uni-value/generate", "generate", "uni-value", FAULT_NONE},
    {"/v1/problems/adjacent-ones", "problem", "adjacent-ones", FAULT_NONE},
    {"/v1/problems", "problems", NULL, FAULT_NONE},
    {"/v1/batch", "batch", NULL, FAULT_NONE},
    {"/openapi.yaml", "openapi", NULL, FAULT_NONE},
    {"/v1/problems/line/solve", "solve", NULL, FAULT_UNKNOWN_PROBLEM},
    {"/v1/problems/line-covers", "problem", NULL, FAULT_UNKNOWN_PROBLEM},
    {"/v1/problems/line-cover/solve/", "other", NULL, FAULT_NOT_FOUND},
    {"/v1/problems/line-cover/batch", "other", NULL, FAULT_NOT_FOUND},
    {"/v1/problems//solve", "other", NULL, FAULT_NOT_FOUND},
    {"/v1/problems/", "other", NULL, FAULT_NOT_FOUND},
    {"/HEALTHZ", "other", NULL, FAULT_NOT_FOUND},
    {"/web/../openapi.yaml", "other", NULL, FAULT_NOT_FOUND},
    {"xopenapi.yaml", "other", NULL, FAULT_NOT_FOUND},
    {"", "other", NULL, FAULT_NOT_FOUND},
};

START_TEST(a_path_means_one_route) {
    Fault fault = {0};
    const Target target = route_find(PATHS[_i].path, &fault);
    ck_assert_str_eq(ROUTES[target.route].name, PATHS[_i].route);
    ck_assert_pstr_eq(target.problem ? api_problem_id(target.problem) : NULL, PATHS[_i].problem);
    ck_assert_int_eq(fault.code, PATHS[_i].fault);
    ck_assert(!fault.code || strstr(fault.detail.text, "uni-value"));
}
END_TEST

START_TEST(every_problem_has_every_operation) {
    for (size_t i = 0; api_problem(i); i++) {
        for (Operation operation = 0; operation < OPERATION_BATCH; operation++) {
            const Phrase path = phrase("/v1/problems/%s/%s", api_problem_id(api_problem(i)),
                                       api_operation_name(operation));
            const Target target = route_find(path.text, &(Fault){0});
            ck_assert(target.route == (RouteId)operation && target.problem == api_problem(i));
            ck_assert_uint_eq(ROUTES[target.route].permits, 1U << operation);
        }
    }
}
END_TEST

START_TEST(every_asset_is_served) {
    for (const Asset *asset = ASSETS; asset->name; asset++) {
        ck_assert_ptr_eq(route_find(phrase("/%s", asset->name).text, &(Fault){0}).asset, asset);
    }
}
END_TEST

static const struct {
    const char *accept;
    bool prefers_text;
} ACCEPTS[] = {
    {NULL, false},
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
    {"application/json, text/plain, */*", false},                               /* axios */
    {"text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8", false}, /* A browser. */
};

START_TEST(text_is_sent_only_to_those_who_prefer_it) {
    ck_assert_msg(headers_prefer_text(&(Headers){.accept = ACCEPTS[_i].accept}) ==
                      ACCEPTS[_i].prefers_text,
                  "%s", ACCEPTS[_i].accept);
}
END_TEST

void add_tests(TCase *tests) {
    add_table_test(tests, a_path_means_one_route, PATHS);
    tcase_add_test(tests, every_problem_has_every_operation);
    tcase_add_test(tests, every_asset_is_served);
    add_table_test(tests, text_is_sent_only_to_those_who_prefer_it, ACCEPTS);
}
