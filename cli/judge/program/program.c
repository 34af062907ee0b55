#include "cli/judge/program/program.h"

#include <assert.h>
#include <errno.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>

#include "cli/common/execute.h"
#include "cli/common/files.h"
#include "cli/common/lines.h"
#include "cli/common/report.h"
#include "cli/judge/program/source.h"
#include "solvers/base/common.h"

/* For a compiler, and for a program built for debugging. They only end one that has gone astray. */
static const RunLimits BUILD_LIMITS = {
    .cpu_ms = 60000, .idle_ms = 60000, .memory_bytes = UINT64_C(2) << 30, .output_bytes = 8 << 20};

static char *const *split(CommandLine *command, Phrase text) {
    command->text = text;
    char *rest = command->text.text;
    for (size_t i = 0; (command->words[i] = strsep(&rest, " ")); i++) {
        assert(i + 1 < COUNT_OF(command->words));
    }
    return command->words;
}

static bool read_code(Program *program, const char *path, Phrase *error) {
    if (!read_file(path, &program->code, error)) {
        return false;
    }
    *error = phrase("%s is not plain text; save it as UTF-8", path);
    if (span_find(contents(&program->code), '\0')) {
        return false;
    }
    *error = phrase(NO_MEMORY);
    char *end = buffer_reserve(&program->code, 1);
    if (end) {
        *end = '\0';
    }
    return end != NULL;
}

/* The path is absolute and has no links, since that is how runtimes print it. */
static bool make_folder(Program *program, Phrase *error) {
    const char *chosen = getenv("TMPDIR");
    const char *parent = chosen && *chosen ? chosen : "/tmp";
    char *real_parent = realpath(parent, NULL);
    char *folder = NULL;
    if (real_parent && asprintf(&folder, "%s/gridsolve-judge-XXXXXX", real_parent) >= 0) {
        program->folder = mkdtemp(folder);
    }
    *error = phrase("cannot make a folder in %s: %s", parent, strerror(errno));
    free(real_parent);
    if (!program->folder) {
        free(folder);
    }
    return program->folder != NULL;
}

bool program_open(Program *program, const char *path, const char *problem, RunLimits limits,
                  Watcher *watcher, Phrase *error) {
    *program = (Program){.language = language_of_path(path),
                         .problem = problem,
                         .code = {.context = heap_context()}};
    if (!read_code(program, path, error) || !make_folder(program, error)) {
        return false;
    }
    const Span code = contents(&program->code);
    program->is_function = source_is_function(program->language, code, language_function(problem));
    program->toolchain = toolchain_for(program->language, program->is_function ? NULL : &code,
                                       limits.memory_bytes >> 20);
    program->map = (SourceMap){
        .path = path,
        .folder = program->folder,
        .file_name = program->toolchain.file_name.text,
        .lines_before = program->is_function ? language_prefix_lines(program->language) : 0,
        /* Without a driver, an error may well lie just past the last line. */
        .lines = program->is_function ? count_lines(code) : SIZE_MAX};
    program->launch = (Launch){.command = split(&program->command, program->toolchain.run),
                               .folder = program->folder,
                               .limits = limits,
                               .watcher = watcher};
    return true;
}

static bool write_file(const Program *program, const char *name, const char *text, Phrase *error) {
    const Phrase path = phrase("%s/%s", program->folder, name);
    FILE *file = fopen(path.text, "we");
    const bool is_written = file && fputs(text, file) >= 0;
    const bool is_closed = file && fclose(file) == 0;
    *error = phrase("cannot write %s: %s", path.text, strerror(errno));
    return is_written && is_closed;
}

static bool write_source(const Program *program, bool with_driver, Phrase *error) {
    Span text = contents(&program->code);
    span_skip(&text, BYTE_ORDER_MARK); /* Some editors write one, and javac refuses it. */
    const char *code = text.at;
    const char *joined =
        with_driver ? language_join(heap_context(), program->language, program->problem, code)
                    : NULL;
    *error = phrase(NO_MEMORY);
    const bool is_written = (joined || !with_driver) && write_file(program, program->map.file_name,
                                                                   joined ? joined : code, error);
    context_free(heap_context(), joined);
    return is_written;
}

/* Returns whether the command succeeds. */
static bool run_tool(const Program *program, Phrase text, Span input, Execution *execution) {
    CommandLine command;
    Launch launch = program->launch;
    launch.command = split(&command, text);
    launch.input = input;
    launch.limits = BUILD_LIMITS;
    run_program(&launch, execution);
    return execution->end == RUN_EXITED && execution->code == 0;
}

static Build explain_failed_build(const Program *program, const Execution *compiler,
                                  Buffer *messages, Phrase *error) {
    const Toolchain *tools = &program->toolchain;
    const Phrase name = excerpt(tools->compile.text, strcspn(tools->compile.text, " "));
    if (compiler->end == RUN_NOT_STARTED && compiler->code == ENOENT) {
        *error = phrase("judging %s needs %s, which is not in PATH; Debian and Ubuntu have it in "
                        "the package %s",
                        program->language->name, name.text, tools->debian_package);
        return BUILD_IMPOSSIBLE;
    }
    if (compiler->end == RUN_NOT_STARTED || compiler->end == RUN_CANCELLED) {
        *error = phrase("cannot run %s: %s", name.text, strerror(compiler->code));
        return BUILD_IMPOSSIBLE;
    }
    SourceMap map = program->map;
    if (tools->is_interpreted) {
        map.lines_before = 0;
        map.lines = SIZE_MAX;
    }
    const bool is_in_driver = messages_write(messages, &compiler->err, &map);
    if (compiler->end != RUN_EXITED) {
        buffer_printf(messages, "[%s was stopped before it had finished]\n", name.text);
    }
    return is_in_driver ? BUILD_REFUSED_IN_DRIVER : BUILD_REFUSED;
}

Build program_build(Program *program, Buffer *messages, Phrase *error) {
    const Toolchain *tools = &program->toolchain;
    /* Node would otherwise obey any package.json in the folders above. */
    if (!write_file(program, "package.json", "{}\n", error) ||
        !write_source(program, program->is_function && !tools->is_interpreted, error)) {
        return BUILD_IMPOSSIBLE;
    }
    Execution compiler;
    if (!run_tool(program, tools->compile, span_of(""), &compiler)) {
        return explain_failed_build(program, &compiler, messages, error);
    }
    return write_source(program, program->is_function, error) ? BUILD_DONE : BUILD_IMPOSSIBLE;
}

size_t program_locate_crash(Program *program, Span input) {
    const Toolchain *tools = &program->toolchain;
    Execution execution;
    return *tools->debug_compile.text &&
                   run_tool(program, tools->debug_compile, span_of(""), &execution) &&
                   !run_tool(program, tools->debug_run, input, &execution)
               ? messages_first_line(&execution.err, &program->map)
               : 0;
}

bool program_has_crashed_in_driver(const Program *program, const Execution *crash) {
    return program->is_function && program->toolchain.is_interpreted &&
           messages_first_line(&crash->err, &program->map) == 0;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    remove(path);
    return 0;
}

void program_close(Program *program) {
    enum { MAX_OPEN_FOLDERS = 16 };
    if (program->folder) {
        nftw(program->folder, remove_entry, MAX_OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
    }
    free(program->folder);
    buffer_free(&program->code);
}
