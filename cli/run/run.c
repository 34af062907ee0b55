/* Each run has a supervisor: a fork of this process that starts the program, watches it, and sends
 * the Execution back through a socket. A process of its own has three advantages.
 *
 * - It can be a subreaper without adopting strangers, such as a `tee` that our shell started.
 * - It cleans up as soon as our end of the socket closes, even if we were killed with SIGKILL.
 * - It goes on when Ctrl-Z stops us, so a pause changes no verdict. */
#include "cli/run/run.h"

#include <errno.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cli/run/supervisor.h"

bool run_is_possible(Phrase *error) {
    *error = phrase("running a program needs /proc, and a kernel with CONFIG_PROC_CHILDREN");
    return access(phrase("/proc/self/task/%d/children", getpid()).text, R_OK) == 0;
}

/* False if the watcher cancels the run first. */
static bool await_result(int channel, Watcher *watcher) {
    enum { WATCH_INTERVAL_MS = 100 };
    do {
        if (watcher && !watcher->may_go_on(watcher)) {
            return false;
        }
    } while (poll(&(struct pollfd){.fd = channel, .events = POLLIN}, 1, WATCH_INTERVAL_MS) <= 0);
    return true;
}

void run_program(const Launch *launch, Execution *execution) {
    *execution = (Execution){.end = RUN_NOT_STARTED};
    int channel[2];
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, channel) != 0) {
        execution->code = errno;
        return;
    }
    const pid_t supervisor = fork();
    if (supervisor == 0) {
        close(channel[0]);
        supervise(launch, channel[1], execution);
        send(channel[1], execution, sizeof *execution, MSG_NOSIGNAL);
        _exit(0);
    }
    /* If the supervisor dies, it sends nothing, and this code stays. */
    execution->code = supervisor < 0 ? errno : ECHILD;
    close(channel[1]);
    if (await_result(channel[0], launch->watcher)) {
        recv(channel[0], execution, sizeof *execution, 0);
    } else {
        execution->end = RUN_CANCELLED;
    }
    close(channel[0]);
    if (supervisor > 0) {
        TEMP_FAILURE_RETRY(waitpid(supervisor, NULL, 0));
    }
}
