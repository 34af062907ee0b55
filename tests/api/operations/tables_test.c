/* Every row of the tables has all that shared code will ask of it. */
#include "api/operations/catalogue.h"
#include "api/operations/operations.h"
#include "exercises/generator.h"
#include "tests/support/heap.h"
#include "tests/support/suite.h"

START_TEST(an_operation_is_complete) {
    const Operation *operation = &OPERATIONS[_i];
    ck_assert(operation->name && operation->run);
    ck_assert(operation->takes_problem >= operation->takes_instance);
    ck_assert(operation->takes_instance >= operation->takes_solution);
    for (int other = 0; other < _i; other++) {
        ck_assert_str_ne(operation->name, OPERATIONS[other].name);
    }
    for (size_t i = 0; i < problem_count(); i++) {
        Call call = {.operation = operation, .problem = problem_at(i)};
        operation_prepare(&call);
        ck_assert_ptr_nonnull(call.schema.fields[0].name);
        for (const FieldSpec *field = call.schema.fields; field->name; field++) {
            ck_assert_ptr_eq(spec_find(call.schema.fields, field->name), field);
        }
    }
}
END_TEST

START_TEST(a_problem_is_complete) {
    const Problem *problem = problem_at((size_t)_i);
    ck_assert_ptr_eq(problem_find(problem->id, strlen(problem->id), &(Fault){0}), problem);
    ck_assert(problem->read && problem->solve && problem->draw && problem->judge && problem->hint &&
              problem->write && problem->answer && problem->write_input);
    ck_assert(spec_find_grid(problem->fields) && problem_solution_field(problem));
    ck_assert(problem->parts[PART_SOLUTION] && problem->parts[PART_PROOF]);

    const Entry *entry = problem->entry;
    ck_assert(entry->title && entry->summary && entry->statement && entry->idea && entry->why &&
              entry->input_format);
    ck_assert(entry->rules[0] && entry->examples[0].instance && entry->approaches[0].name &&
              entry->edge_cases[0]);

    const Exercise *exercise = problem->exercise;
    ck_assert(exercise->answer && exercise->make && exercise->suite && exercise->family_count > 0);
    for (const Family *family = exercise->families;
         family < exercise->families + exercise->family_count; family++) {
        ck_assert(family->id && family->shape && family->fill);
    }
    for (const Mistake *mistake = exercise->mistakes;
         mistake < exercise->mistakes + exercise->mistake_count; mistake++) {
        ck_assert(mistake->id && mistake->method && mistake->remark && mistake->run);
    }
    for (Difficulty difficulty = EASY; difficulty < DIFFICULTY_COUNT; difficulty++) {
        ck_assert_uint_gt(exercise->sides[difficulty].low, 0);
        ck_assert_uint_ge(exercise->sides[difficulty].high, exercise->sides[difficulty].low);
    }
}
END_TEST

START_TEST(a_problem_needs_no_greedy_method) {
    Problem problem = *problem_at(0);
    Exercise exercise = *problem.exercise;
    exercise.greedy = exercise.naive = NULL;
    problem.exercise = &exercise;
    Heap heap = heap_make();
    Context context = context_make(&heap.allocator);
    Buffer out = {.context = &context};
    catalogue_write(&problem, &(ApiLimits){0}, &out);
    ck_assert_ptr_nonnull(memmem(out.data, out.size, "\"hard\"", strlen("\"hard\"")));

    const GeneratorOptions options = {.seed = "", .difficulty = HARD, .family = exercise.families};
    Generated generated;
    ck_assert(generator_run(&context, &exercise, &options, &generated) && generated.instance);
    context_rewind(&context, 0);
    buffer_free(&out);
}
END_TEST

START_TEST(a_fault_is_complete) {
    const FaultCode code = (FaultCode)_i;
    ck_assert(fault_name(code) && fault_title(code) && fault_status(code) >= 400);
    for (FaultCode other = FAULT_NONE; other < code; other++) {
        ck_assert_str_ne(fault_cause(code), fault_cause(other));
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, an_operation_is_complete, 0, OPERATION_COUNT);
    tcase_add_loop_test(tests, a_problem_is_complete, 0, (int)problem_count());
    tcase_add_test(tests, a_problem_needs_no_greedy_method);
    tcase_add_loop_test(tests, a_fault_is_complete, FAULT_NONE + 1, FAULT_CODE_COUNT);
}
