#include "exercises/languages.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "exercises/programs.h"

#define EXTENSIONS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define REWRITES(...) ((const LineRewrite[]){__VA_ARGS__, {0}})

const Language LANGUAGES[LANGUAGE_COUNT] = {
    [LANGUAGE_PYTHON] = {.id = "python",
                         .name = "Python",
                         .extensions = EXTENSIONS(".py"),
                         .file_name = "main.py",
                         .time_limit_ms = 10000,
                         .memory_limit_mib = 512,
                         .rewrites = REWRITES({"from __future__ ", "# "})},
    [LANGUAGE_JAVA] = {.id = "java",
                       .name = "Java",
                       .extensions = EXTENSIONS(".java"),
                       .file_name = "Main.java",
                       .time_limit_ms = 4000,
                       .memory_limit_mib = 512,
                       .rewrites = REWRITES({"package ", "// "}, {"public class ", "class "})},
    [LANGUAGE_CPP] = {.id = "cpp",
                      .name = "C++",
                      .extensions = EXTENSIONS(".cpp", ".cc", ".cxx"),
                      .file_name = "main.cpp",
                      .time_limit_ms = 2000,
                      .memory_limit_mib = 512,
                      .rewrites = (const LineRewrite[]){{0}}},
    [LANGUAGE_JAVASCRIPT] = {.id = "javascript",
                             .name = "JavaScript",
                             .extensions = EXTENSIONS(".js", ".cjs"),
                             .file_name = "main.js",
                             .time_limit_ms = 4000,
                             .memory_limit_mib = 512,
                             .rewrites = REWRITES({"#!", "//"})},
};

/* A solution's code is PROBLEM/solution.EXT, followed by the part that it calls, if it has one. */
typedef struct {
    const char *method, *cost;
    const char *part;
} Recipe;

/* What is the same for a problem in every language. */
typedef struct {
    const char *problem;
    const char *function;
    const char *arguments; /* In a driver, `parameters` has the numbers after ROWS and COLS. */
    Recipe recipes[LEVEL_COUNT]; /* Empty for a level that has no solution of its own. */
} Task;

static const Task TASKS[] = {
    {.problem = "adjacent-ones",
     .function = "minimumOperations",
     .arguments = "grid",
     .recipes = {[LEVEL_TEXTBOOK] = {"Kuhn's method", "O(n²) for n cells", "matching/kuhn"},
                 [LEVEL_CONTEST] = {"Hopcroft-Karp", "O(n √n) for n cells",
                                    "matching/hopcroft_karp"}}},
    {.problem = "line-cover",
     .function = "minimumBoards",
     .arguments = "grid",
     .recipes = {[LEVEL_TEXTBOOK] = {"Kuhn's method", "O(R · n) for R rows and n cells",
                                     "matching/kuhn"},
                 [LEVEL_CONTEST] = {"Hopcroft-Karp", "O(n √V) for V lines and n cells",
                                    "matching/hopcroft_karp"}}},
    {.problem = "uni-value",
     .function = "minOperations",
     .arguments = "grid, parameters[0]",
     .recipes = {[LEVEL_CONTEST] = {.method = "Sort", .cost = "O(n log n) for n cells"}}},
};

static const Task *find_task(const char *problem) {
    const Task *task = TASKS;
    while (strcmp(task->problem, problem) != 0) {
        task++;
        assert(task < TASKS + sizeof TASKS / sizeof *TASKS);
    }
    return task;
}

/* The text of LANGUAGE/PROBLEM/NAME.EXT, or with no problem, of LANGUAGE/NAME.EXT. */
static const char *find_text(const Language *language, const char *problem, const char *name) {
    char path[128];
    snprintf(path, sizeof path, "%s/%s%s%s%s", language->id, problem ? problem : "",
             problem ? "/" : "", name, language->extensions[0]);
    const Asset *file = programs_find(path);
    assert(file);
    return file->bytes;
}

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

const Language *language_of_path(const char *path) {
    const char *dot = strrchr(path, '.');
    for (LanguageId id = 0; dot && id < LANGUAGE_COUNT; id++) {
        for (const char *const *extension = LANGUAGES[id].extensions; *extension; extension++) {
            if (strcmp(dot, *extension) == 0) {
                return &LANGUAGES[id];
            }
        }
    }
    return NULL;
}

const char *language_function(const char *problem) {
    return find_task(problem)->function;
}

const char *language_starter(const Language *language, const char *problem) {
    return find_text(language, problem, "starter");
}

const char *language_prefix(const Language *language) {
    return find_text(language, NULL, "prefix");
}

size_t language_prefix_lines(const Language *language) {
    size_t lines = 0;
    for (const char *at = language_prefix(language); *at; at++) {
        lines += *at == '\n';
    }
    return lines;
}

/* The suffix's file says FUNCTION and ARGUMENTS where the problems differ. The result starts with a
 * newline, since the learner's last line may be a comment that lacks one. */
const char *language_suffix(Context *context, const Language *language, const char *problem) {
    static const char FUNCTION[] = "FUNCTION", ARGUMENTS[] = "ARGUMENTS";
    const Task *task = find_task(problem);
    const char *text = find_text(language, NULL, "suffix");
    const size_t most_placeholders = strlen(text) / strlen(FUNCTION);
    char *suffix = context_alloc(
        context,
        strlen(text) + most_placeholders * (strlen(task->function) + strlen(task->arguments)) + 2,
        1);
    if (!suffix) {
        return NULL;
    }
    char *end = stpcpy(suffix, "\n");
    while (*text) {
        if (starts_with(text, FUNCTION)) {
            end = stpcpy(end, task->function);
            text += strlen(FUNCTION);
        } else if (starts_with(text, ARGUMENTS)) {
            end = stpcpy(end, task->arguments);
            text += strlen(ARGUMENTS);
        } else {
            *end++ = *text++;
        }
    }
    *end = '\0';
    return suffix;
}

/* Copies the code, which no rewrite makes longer, and returns the end of the copy. */
static char *copy_rewritten(char *end, const char *code, const LineRewrite *rewrites) {
    static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";
    code += starts_with(code, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0;
    while (*code) {
        for (const LineRewrite *rewrite = rewrites; rewrite->from; rewrite++) {
            if (starts_with(code, rewrite->from)) {
                end = stpcpy(end, rewrite->to);
                code += strlen(rewrite->from);
            }
        }
        const char *line_end = strchrnul(code, '\n');
        const size_t size = (size_t)(line_end - code) + (*line_end == '\n');
        end = mempcpy(end, code, size);
        code += size;
    }
    return end;
}

const char *language_join(Context *context, const Language *language, const char *problem,
                          const char *code) {
    const char *prefix = language_prefix(language);
    const char *suffix = language_suffix(context, language, problem);
    char *program =
        suffix ? context_alloc(context, strlen(prefix) + strlen(code) + strlen(suffix) + 1, 1)
               : NULL;
    if (program) {
        stpcpy(copy_rewritten(stpcpy(program, prefix), code, language->rewrites), suffix);
    }
    context_free(context, suffix);
    return program;
}

size_t language_solutions(Context *context, const Language *language, const char *problem,
                          ModelSolution solutions[LEVEL_COUNT]) {
    const char *solution = find_text(language, problem, "solution");
    size_t count = 0;
    for (Level level = 0; level < LEVEL_COUNT; level++) {
        const Recipe *recipe = &find_task(problem)->recipes[level];
        if (!recipe->method) {
            continue;
        }
        const char *part = recipe->part ? find_text(language, NULL, recipe->part) : "";
        char *code = context_alloc(context, strlen(solution) + strlen(part) + 1, 1);
        if (!code) {
            return 0;
        }
        stpcpy(stpcpy(code, solution), part);
        solutions[count++] = (ModelSolution){
            .level = level, .method = recipe->method, .cost = recipe->cost, .code = code};
    }
    return count;
}
