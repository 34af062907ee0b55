#include "cli/run/descendants.h"

#include <dirent.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

/* A walk sees no more than these. Killing takes as many walks as it needs. */
enum { MAX_PROCESSES = 4096 };

typedef struct {
    pid_t ids[MAX_PROCESSES]; /* The first is this process. */
    size_t count;
    bool is_busy;
} Tree;

/* The part of a `stat` file that we need; proc(5) numbers the fields. */
typedef struct {
    Phrase name;
    char state;
    uint64_t cpu_ticks, resident_pages;
} Stat;

typedef struct {
    char text[2048];
} ProcFile;

/* The start of the file, or nothing if it has gone. */
static ProcFile read_proc_file(Phrase path) {
    ProcFile start = {""};
    FILE *file = fopen(path.text, "re");
    if (file) {
        start.text[fread(start.text, 1, sizeof start.text - 1, file)] = '\0';
        fclose(file);
    }
    return start;
}

/* All zero if the process or thread has gone. */
static Stat read_stat(Phrase path) {
    enum { FIRST_NUMBER = 4, FIRST_TIME = 14, LAST_TIME = 17, RESIDENT = 24 };
    ProcFile line = read_proc_file(path);
    /* The line starts "PID (NAME) STATE", and the name may have brackets of its own. */
    const char *name = strchr(line.text, '(');
    char *at = strrchr(line.text, ')');
    if (!name || !at) {
        return (Stat){0};
    }
    Stat stat = {.name = excerpt(name + 1, (size_t)(at - name - 1)), .state = at[strlen(") ")]};
    at += strlen(") R");
    for (int field = FIRST_NUMBER; field <= RESIDENT; field++) {
        const uint64_t value = strtoull(at, &at, 10);
        stat.cpu_ticks += field >= FIRST_TIME && field <= LAST_TIME ? value : 0;
        stat.resident_pages = value;
    }
    return stat;
}

static void add_children(Tree *tree, Phrase thread) {
    FILE *children = fopen(phrase("%s/children", thread.text).text, "re");
    if (children) {
        while (tree->count < MAX_PROCESSES &&
               fscanf(children, "%d", &tree->ids[tree->count]) == 1) {
            tree->count++;
        }
        fclose(children);
    }
}

/* Breadth first, so that a parent comes before its children. Each thread has children of its own.
 */
static void walk(Tree *tree) {
    tree->ids[0] = getpid();
    tree->count = 1;
    tree->is_busy = false;
    for (size_t i = 0; i < tree->count; i++) {
        const Phrase folder = phrase("/proc/%d/task", tree->ids[i]);
        DIR *threads = opendir(folder.text);
        if (!threads) {
            continue;
        }
        for (const struct dirent *entry; (entry = readdir(threads));) {
            if (entry->d_name[0] != '.') {
                const Phrase thread = phrase("%s/%s", folder.text, entry->d_name);
                add_children(tree, thread);
                tree->is_busy |= i > 0 && read_stat(phrase("%s/stat", thread.text)).state == 'R';
            }
        }
        closedir(threads);
    }
}

static uint64_t milliseconds(struct timeval time) {
    return (uint64_t)time.tv_sec * 1000 + (uint64_t)time.tv_usec / 1000;
}

Usage descendants_usage(void) {
    Tree tree;
    walk(&tree);
    struct rusage reaped;
    getrusage(RUSAGE_CHILDREN, &reaped);
    Usage usage = {.cpu_ms = milliseconds(reaped.ru_utime) + milliseconds(reaped.ru_stime),
                   .is_busy = tree.is_busy};
    for (size_t i = 1; i < tree.count; i++) {
        const Stat stat = read_stat(phrase("/proc/%d/stat", tree.ids[i]));
        usage.cpu_ms += stat.cpu_ticks * 1000 / (uint64_t)sysconf(_SC_CLK_TCK);
        usage.memory_bytes += stat.resident_pages * (uint64_t)sysconf(_SC_PAGESIZE);
    }
    return usage;
}

uint64_t process_stack_bytes(pid_t process) {
    const ProcFile status = read_proc_file(phrase("/proc/%d/status", process));
    const char *field = strstr(status.text, "VmStk:");
    return field ? 1024 * strtoull(field + strlen("VmStk:"), NULL, 10) : 0;
}

Phrase descendants_kill(void) {
    Phrase survivor = {""};
    /* One process may start another between the walk and the kill, so repeat until none is left. */
    for (pid_t reaped; (reaped = waitpid(-1, NULL, WNOHANG)) >= 0;) {
        if (reaped > 0) {
            continue;
        }
        Tree tree;
        walk(&tree);
        bool has_killed = false;
        for (size_t i = 1; i < tree.count; i++) {
            const Stat stat = read_stat(phrase("/proc/%d/stat", tree.ids[i]));
            if (!*survivor.text && stat.state != 'Z') {
                survivor = stat.name;
            }
            has_killed |= kill(tree.ids[i], SIGKILL) == 0;
        }
        /* What is left belongs to another user, as after sudo, and waiting would not end it. */
        if (!has_killed) {
            break;
        }
        usleep(1000);
    }
    return survivor;
}
