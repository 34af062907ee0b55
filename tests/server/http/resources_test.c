/* Which memory pays for the reply to a GET. */
#include "server/http/resources.h"
#include "tests/support/suite.h"

enum { ROOM = 1 << 20, NO_ROOM = 100 };

static const struct {
    size_t reserve_bytes, budget_bytes;
    FaultCode fault;
} SOURCES[] = {
    {ROOM, ROOM, FAULT_NONE},
    {ROOM, NO_ROOM, FAULT_NONE},
    {NO_ROOM, ROOM, FAULT_NONE},
    {NO_ROOM, NO_ROOM, FAULT_MEMORY_FULL},
};

START_TEST(the_reserve_pays_first_and_then_the_budget) {
    static Service service;
    budget_init(&service.reserve, SOURCES[_i].reserve_bytes);
    budget_init(&service.budget, SOURCES[_i].budget_bytes);
    Request request;
    request_begin(&request, "/", &(Address){0}, &service.budget, 0);
    request.target = target_find("/v1/problems/line-cover", &(Fault){0});

    const Outcome outcome = resource_get(&service, &request);
    request_conclude(&request, &outcome);
    ck_assert_int_eq(outcome.fault.code, SOURCES[_i].fault);
    const Budget *payer = SOURCES[_i].reserve_bytes == ROOM ? &service.reserve : &service.budget;
    ck_assert_uint_ge(payer->used_bytes, outcome.size);
    ck_assert_uint_eq(service.reserve.used_bytes + service.budget.used_bytes, payer->used_bytes);

    request_end(&request);
    ck_assert_uint_eq(payer->used_bytes, 0);
    budget_destroy(&service.reserve);
    budget_destroy(&service.budget);
}
END_TEST

void add_tests(TCase *tests) {
    add_table_test(tests, the_reserve_pays_first_and_then_the_budget, SOURCES);
}
