#include "server/config/machine.h"

#include <limits.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    long long first, second;
} Numbers;

/* Zero stands for what is missing or is "max". */
static Numbers read_numbers(const char *folder, const char *name) {
    char path[PATH_MAX + NAME_MAX];
    char line[64] = "";
    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *file = fopen(path, "re");
    Numbers numbers = {0};
    if (file && fgets(line, sizeof line, file)) {
        char *rest = NULL;
        numbers.first = strtoll(line, &rest, 10);
        numbers.second = strtoll(rest, NULL, 10);
    }
    if (file) {
        fclose(file);
    }
    return numbers;
}

static void limit_to(uint64_t *value, long long limit) {
    if (limit > 0 && (uint64_t)limit < *value) {
        *value = (uint64_t)limit;
    }
}

static void limit_cpus(Machine *machine, long long quota, long long period) {
    if (quota > 0 && period > 0) {
        limit_to(&machine->cpus, (quota - 1) / period + 1);
    }
}

static void apply_group(Machine *machine, const char *folder) {
    Numbers cpu = read_numbers(folder, "cpu.max");
    limit_cpus(machine, cpu.first, cpu.second);
    limit_cpus(machine, read_numbers(folder, "cpu.cfs_quota_us").first,
               read_numbers(folder, "cpu.cfs_period_us").first);
    limit_to(&machine->memory_bytes, read_numbers(folder, "memory.max").first);
    limit_to(&machine->memory_bytes, read_numbers(folder, "memory.limit_in_bytes").first);
}

/* A line is "ID:CONTROLLERS:PATH". A container may see its own group at the top of the mount while
 * PATH names it from outside, and walking up from PATH gets there too. */
static void apply_membership(Machine *machine, const char *root, char *line) {
    strsep(&line, ":");
    const char *controllers = strsep(&line, ":");
    char *group = strsep(&line, "\n");
    while (group) {
        char folder[PATH_MAX];
        snprintf(folder, sizeof folder, "%s/sys/fs/cgroup/%s%s", root, controllers, group);
        apply_group(machine, folder);
        char *slash = strrchr(group, '/');
        if (!slash) {
            break;
        }
        *slash = '\0';
    }
}

Machine machine_inspect(const char *root) {
    Machine machine = {.cpus = (uint64_t)sysconf(_SC_NPROCESSORS_ONLN), .memory_bytes = UINT64_MAX};
    limit_to(&machine.memory_bytes, (long long)sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE));
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        limit_to(&machine.cpus, CPU_COUNT(&allowed));
    }

    char line[PATH_MAX];
    snprintf(line, sizeof line, "%s/proc/self/cgroup", root);
    FILE *memberships = fopen(line, "re");
    while (memberships && fgets(line, sizeof line, memberships)) {
        apply_membership(&machine, root, line);
    }
    if (memberships) {
        fclose(memberships);
    }
    return machine;
}
