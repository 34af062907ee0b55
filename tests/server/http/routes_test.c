/* What a path asks for. */
#include "server/http/routes.h"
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
    {"/openapi.json", "openapi", NULL, FAULT_NONE},
    {"/docs", "page", NULL, FAULT_NONE},
    {"/docs/", "page", NULL, FAULT_NONE},
    {"/openapi.xml", "other", NULL, FAULT_NOT_FOUND},
    {"/openapi.line-cover", "other", NULL, FAULT_NOT_FOUND},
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
    const Target target = target_find(PATHS[_i].path, &fault);
    ck_assert_str_eq(target.route.name, PATHS[_i].route);
    ck_assert_pstr_eq(target.problem ? target.problem->id : NULL, PATHS[_i].problem);
    ck_assert_int_eq(fault.code, PATHS[_i].fault);
    ck_assert(!fault.code || strstr(fault.detail.text, "uni-value"));
}
END_TEST

START_TEST(every_problem_has_every_operation) {
    for (size_t i = 0; problem_at(i); i++) {
        for (OperationId operation = 0; operation < OPERATION_BATCH; operation++) {
            const Phrase path =
                phrase("/v1/problems/%s/%s", problem_at(i)->id, OPERATIONS[operation].name);
            const Target target = target_find(path.text, &(Fault){0});
            ck_assert(target.index == operation && target.problem == problem_at(i));
            ck_assert_uint_eq(target.route.permits, 1U << operation);
        }
    }
}
END_TEST

START_TEST(every_route_is_complete_and_can_be_reached) {
    const Route route = route_at((size_t)_i);
    ck_assert(route.name && route.pattern);
    const char *star = strchrnul(route.pattern, '*');
    const char *filler = !*star ? "" : _i == ROUTE_OPENAPI ? "json" : problem_at(0)->id;
    const Phrase path = phrase("%.*s%s%s%s", (int)(star - route.pattern), route.pattern, filler,
                               star + (*star != '\0'), route.operation ? route.name : "");
    Fault fault = {0};
    ck_assert_int_eq((int)target_find(path.text, &fault).index, _i);
    ck_assert_int_eq(fault.code, FAULT_NONE);
}
END_TEST

START_TEST(every_asset_is_served) {
    for (const Asset *asset = ASSETS; asset->name; asset++) {
        ck_assert_ptr_eq(target_find(phrase("/%s", asset->name).text, &(Fault){0}).asset, asset);
    }
}
END_TEST

void add_tests(TCase *tests) {
    add_table_test(tests, a_path_means_one_route, PATHS);
    tcase_add_test(tests, every_problem_has_every_operation);
    tcase_add_loop_test(tests, every_route_is_complete_and_can_be_reached, 0, ROUTE_OTHER);
    tcase_add_test(tests, every_asset_is_served);
}
