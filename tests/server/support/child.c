#include "tests/server/support/child.h"

#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MAX_WORDS = 64 };

const char *child_program = GRIDSOLVE_PROGRAM;

static void become_gridsolve(char *words) {
    char *arguments[MAX_WORDS + 1] = {(char *)child_program};
    char *variables[MAX_WORDS + 1] = {NULL};
    size_t argument_count = 1;
    size_t variable_count = 0;
    for (char **variable = environ; *variable; variable++) {
        if (strstr(*variable, "SAN_OPTIONS=") || strncmp(*variable, "LD_", 3) == 0) {
            variables[variable_count++] = *variable;
        }
    }
    for (char *word = strtok(words, " "); word; word = strtok(NULL, " ")) {
        if (argument_count == 1 && word[0] != '-' && strchr(word, '=')) {
            variables[variable_count++] = word;
        } else {
            arguments[argument_count++] = word;
        }
    }
    execve(arguments[0], arguments, variables);
}

Child child_start(const char *words, int output_fd) {
    Child child = {0};
    int errors[2];
    if (pipe2(errors, O_CLOEXEC) != 0 || (child.pid = fork()) < 0) {
        perror("cannot start gridsolve");
        exit(EXIT_FAILURE);
    }
    if (child.pid == 0) {
        Phrase copy = phrase("%s", words);
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        dup2(output_fd, STDOUT_FILENO);
        dup2(errors[1], STDERR_FILENO);
        become_gridsolve(copy.text);
        _exit(127);
    }
    close(errors[1]);
    child.errors = fdopen(errors[0], "r");
    char *line = child.first_line.text;
    if (fgets(line, sizeof child.first_line.text, child.errors) && strstr(line, "listening on")) {
        child.port = (unsigned)strtoul(strrchr(line, ':') + 1, NULL, 10);
    }
    return child;
}

int child_wait(Child *child) {
    char line[512];
    while (fgets(line, sizeof line, child->errors)) {
        fputs(line, stderr);
    }
    fclose(child->errors);
    int status = 0;
    waitpid(child->pid, &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

size_t child_status(const Child *child, const char *field) {
    FILE *status = fopen(phrase("/proc/%d/status", child->pid).text, "re");
    size_t value = 0;
    char line[256];
    while (status && fgets(line, sizeof line, status)) {
        if (strncmp(line, field, strlen(field)) == 0) {
            value = strtoull(line + strlen(field) + 1, NULL, 10);
        }
    }
    if (status) {
        fclose(status);
    }
    return value;
}

size_t child_descriptors(const Child *child) {
    DIR *folder = opendir(phrase("/proc/%d/fd", child->pid).text);
    if (!folder) {
        return 0;
    }
    size_t count = 0;
    for (struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        count += entry->d_name[0] != '.';
    }
    closedir(folder);
    return count;
}

double metric_in(const char *text, const char *series) {
    char start[256];
    const int size = snprintf(start, sizeof start, "\n%s ", series);
    const char *line = strstr(text, start);
    return line ? strtod(line + size, NULL) : -1;
}
