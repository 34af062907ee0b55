#include "cli/run/supervisor.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

#include "api/base/system.h"
#include "cli/run/descendants.h"

enum { SAMPLE_MS = 20 };

/* What the supervisor waits on. */
enum { PROGRAM_OUT, PROGRAM_ERR, CHILD_EXITS, CHANNEL, SOURCE_COUNT };

static bool set_inherited_limits(void) {
    struct rlimit stack = {0};
    getrlimit(RLIMIT_STACK, &stack);
    stack.rlim_cur = stack.rlim_max < RUN_STACK_BYTES ? stack.rlim_max : RUN_STACK_BYTES;
    return setrlimit(RLIMIT_STACK, &stack) == 0 &&
           setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0}) == 0;
}

/* No signal and no terminal reaches the supervisor, and orphans become its children. Returns a
 * descriptor that is readable when a child has exited, or -1. */
static int become_supervisor(const char *folder) {
    sigset_t signals;
    sigfillset(&signals);
    sigprocmask(SIG_SETMASK, &signals, NULL);
    signal(SIGCHLD, SIG_DFL); /* If it were ignored, exit statuses would be lost. */
    sigemptyset(&signals);
    sigaddset(&signals, SIGCHLD);
    const bool is_ready = setsid() >= 0 && prctl(PR_SET_CHILD_SUBREAPER, 1) == 0 &&
                          set_inherited_limits() &&
                          (!folder || (chdir(folder) == 0 && setenv("TMPDIR", folder, 1) == 0));
    return is_ready ? signalfd(-1, &signals, SFD_CLOEXEC | SFD_NONBLOCK) : -1;
}

/* A file, as on a contest's judge: it has a size, and nobody need feed it. Returns -1 on failure.
 */
static int open_input(Span input) {
    const int fd = memfd_create("input", MFD_CLOEXEC);
    return fd >= 0 && pwrite(fd, input.at, span_size(input), 0) == (ssize_t)span_size(input) ? fd
                                                                                             : -1;
}

static bool open_pipe(int *our_end, int *program_end) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0) {
        return false;
    }
    *our_end = ends[0];
    *program_end = ends[1];
    return fcntl(*our_end, F_SETFL, O_NONBLOCK) == 0;
}

/* The program gets a session of its own, and every signal as it is by default. Returns an errno, or
 * 0. The supervisor keeps the pipes' other ends open too, so it never reads an end of file. */
static int start(const Launch *launch, struct pollfd *sources, pid_t *program) {
    int streams[] = {open_input(launch->input), -1, -1};
    if (streams[STDIN_FILENO] < 0 ||
        !open_pipe(&sources[PROGRAM_OUT].fd, &streams[STDOUT_FILENO]) ||
        !open_pipe(&sources[PROGRAM_ERR].fd, &streams[STDERR_FILENO])) {
        return errno;
    }
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++) {
        posix_spawn_file_actions_adddup2(&actions, streams[fd], fd);
    }
    posix_spawnattr_t attributes;
    sigset_t signals;
    posix_spawnattr_init(&attributes);
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(&attributes, &signals);
    sigfillset(&signals);
    posix_spawnattr_setsigdefault(&attributes, &signals);
    posix_spawnattr_setflags(&attributes,
                             POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
    const int error =
        posix_spawnp(program, launch->command[0], &actions, &attributes, launch->command, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

/* Reads one piece, and returns whether there was any. */
static bool capture_from(int fd, Capture *capture) {
    char piece[CAPTURE_HALF];
    const ssize_t received = read(fd, piece, sizeof piece);
    if (received <= 0) {
        return false;
    }
    const size_t size = (size_t)received;
    const size_t room = sizeof capture->text - capture->size;
    if (size > room) {
        char *second_half = capture->text + CAPTURE_HALF;
        const size_t dropped = size - room;
        capture->size -= dropped;
        memmove(second_half, second_half + dropped, capture->size - CAPTURE_HALF);
    }
    memcpy(capture->text + capture->size, piece, size);
    capture->size += size;
    capture->total += size;
    return true;
}

/* Reaps the children that have exited, and returns whether the program is one of them. */
static bool reap(int child_exits, pid_t program, Execution *execution) {
    struct signalfd_siginfo unused;
    if (read(child_exits, &unused, sizeof unused) < 0) {
        return false;
    }
    int status = 0;
    for (pid_t child; (child = waitpid(-1, &status, WNOHANG)) > 0;) {
        if (child == program) {
            execution->end = WIFEXITED(status) ? RUN_EXITED : RUN_SIGNALLED;
            execution->code = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
            return true;
        }
    }
    return false;
}

/* Returns when the program has ended, or with the reason to kill it. */
static RunEnd watch(const RunLimits *limits, struct pollfd *sources, pid_t program,
                    Execution *execution) {
    uint64_t idle_ms = 0;
    uint64_t next_sample_ns = now_ns() + SAMPLE_MS * NS_PER_MS;
    for (;;) {
        poll(sources, SOURCE_COUNT, SAMPLE_MS);
        if (sources[CHANNEL].revents) {
            return RUN_CANCELLED;
        }
        capture_from(sources[PROGRAM_OUT].fd, &execution->out);
        capture_from(sources[PROGRAM_ERR].fd, &execution->err);
        if (execution->out.total + execution->err.total > limits->output_bytes) {
            return RUN_OVER_OUTPUT;
        }
        if (reap(sources[CHILD_EXITS].fd, program, execution)) {
            return execution->end;
        }
        if (now_ns() < next_sample_ns) {
            continue;
        }
        next_sample_ns = now_ns() + SAMPLE_MS * NS_PER_MS;
        const Usage usage = descendants_usage();
        const uint64_t stack_bytes = process_stack_bytes(program);
        execution->stack_bytes = stack_bytes ? stack_bytes : execution->stack_bytes;
        idle_ms += usage.is_busy ? 0 : SAMPLE_MS;
        if (usage.memory_bytes > limits->memory_bytes) {
            return RUN_OVER_MEMORY;
        }
        if (usage.cpu_ms > limits->cpu_ms) {
            return RUN_OVER_CPU;
        }
        if (idle_ms > limits->idle_ms) {
            return RUN_OVER_IDLE;
        }
    }
}

void supervise(const Launch *launch, int channel, Execution *execution) {
    struct pollfd sources[SOURCE_COUNT] = {
        [PROGRAM_OUT] = {.events = POLLIN},
        [PROGRAM_ERR] = {.events = POLLIN},
        [CHILD_EXITS] = {.fd = become_supervisor(launch->folder), .events = POLLIN},
        [CHANNEL] = {.fd = channel, .events = POLLIN},
    };
    pid_t program = 0;
    execution->code = sources[CHILD_EXITS].fd < 0 ? errno : start(launch, sources, &program);
    if (execution->code != 0) {
        execution->end = RUN_NOT_STARTED;
        return;
    }
    execution->end = watch(&launch->limits, sources, program, execution);
    const bool has_ended = execution->end == RUN_EXITED || execution->end == RUN_SIGNALLED;
    const Phrase survivor = descendants_kill();
    execution->left_running = has_ended ? survivor : phrase("%s", "");
    while (capture_from(sources[PROGRAM_OUT].fd, &execution->out) ||
           capture_from(sources[PROGRAM_ERR].fd, &execution->err)) {
    }
    execution->cpu_ms = descendants_usage().cpu_ms;
    if (has_ended && execution->cpu_ms > launch->limits.cpu_ms) {
        execution->end = RUN_OVER_CPU;
    }
}
