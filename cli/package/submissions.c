#include "cli/package/submissions.h"

#include "api/problems/problems.h"
#include "cli/common/execute.h"
#include "cli/common/report.h"
#include "exercises/languages.h"
#include "exercises/programs.h"
#include "exercises/suite_plan.h"

/* The wrong and slow programs have been tried only on such suites. Under other limits, or with
 * fewer tests, a slow one may be fast enough and a wrong one right. */
static bool is_standard(const SuitePlan *plan, const SuiteLimits *limits, size_t test_count) {
    enum { FEWEST_TESTS = 20 };
    SuiteLimits usual = plan->defaults;
    suite_limits_complete(&usual);
    return test_count >= FEWEST_TESTS && limits->max_rows == usual.max_rows &&
           limits->max_cols == usual.max_cols && limits->max_cells == usual.max_cells &&
           memcmp(limits->own, usual.own, sizeof usual.own) == 0;
}

/* The folder, such as "submissions/accepted", for a program such as "line-cover/accepted/kuhn.c".
 * A program's own folder is its verdict, except where levels.txt gives another. */
static Phrase find_place(const char *program, Level level, bool standard) {
    char own[32];
    char listed[LEVEL_CONTEST][32];
    sscanf(program, "%*[^/]/%31[^/]", own);
    const char *row = strstr(programs_find("c/levels.txt")->bytes, program);
    const bool is_listed = row && level < LEVEL_CONTEST &&
                           sscanf(row, "%*s %31s %31s", listed[LEVEL_CORRECT],
                                  listed[LEVEL_TEXTBOOK]) == LEVEL_CONTEST;
    const char *verdict = is_listed ? listed[level] : own;
    if (strcmp(verdict, "unjudged") == 0 || (!standard && strcmp(own, "accepted") != 0)) {
        return phrase("unjudged/%s", own);
    }
    return phrase("submissions/%s", verdict);
}

static void write_c_programs(Folder *folder, const Problem *problem, Level level, bool standard) {
    const Phrase prefix = phrase("c/%s/", problem->id);
    for (const Asset *file = NULL; (file = programs_next(prefix.text, file));) {
        const Phrase place = find_place(file->name + strlen("c/"), level, standard);
        folder_write(folder, phrase("%s%s", place.text, strrchr(file->name, '/')).text, file->bytes,
                     file->size);
    }
}

/* Writes the plainest solution that passes the level, as a whole program. */
static void write_solution(Folder *folder, const Problem *problem, Level level, LanguageId id) {
    Context *context = heap_context();
    const Language *language = &LANGUAGES[id];
    ModelSolution solutions[LEVEL_COUNT];
    const char *program = NULL;
    if (language_solutions(context, language, problem->id, solutions) > 0) {
        const ModelSolution *solution = solutions;
        while (solution->level < level) {
            solution++;
        }
        program = language_join(context, language, problem->id, solution->code);
    }
    if (!program) {
        folder->error = phrase(NO_MEMORY);
        return;
    }
    folder_write(folder, phrase("submissions/accepted/%s", language->file_name).text, program,
                 strlen(program));
}

/* Whether every number of a test, and every sum of differences of cells, fits in 32 bits. */
static bool fits_an_int(const SuitePlan *plan, const SuiteLimits *limits) {
    const InputRanges ranges = plan->ranges(limits);
    const ValueRange cells = ranges.cell_values;
    return cells.low >= INT32_MIN && cells.high <= INT32_MAX &&
           ranges.parameter_values.high <= INT32_MAX &&
           cells.high - cells.low <= INT32_MAX / limits->max_cells;
}

void submissions_write(Folder *folder, const Problem *problem, const SuiteLimits *limits,
                       size_t test_count) {
    const SuitePlan *plan = problem->exercise->suite;
    write_c_programs(folder, problem, limits->level, is_standard(plan, limits, test_count));
    write_solution(folder, problem, limits->level, LANGUAGE_PYTHON);
    if (fits_an_int(plan, limits)) {
        write_solution(folder, problem, limits->level, LANGUAGE_JAVA);
    }
}
