/* The limits of a container, read from made-up /proc and /sys trees. */
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "api/base/phrase.h"
#include "server/config/machine.h"
#include "solvers/base/common.h"
#include "tests/support/suite.h"

typedef struct {
    const char *path, *text;
} File;

enum { MIB = 1 << 20 };

/* A limit of 0 stands for the machine's own. */
static const struct {
    const char *memberships;
    File files[4];
    Machine limits;
} TREES[] = {
    {"0::/\n", {{"cpu.max", "50000 100000\n"}, {"memory.max", "67108864\n"}}, {1, 64 * MIB}},
    {"0::/\n", {{"cpu.max", "max 100000\n"}, {"memory.max", "max\n"}}, {0, 0}},
    {"0::/\n", {{"cpu.max", "150000 100000\n"}}, {2, 0}},
    {"0::/\n", {{"cpu.max", "100000 0\n"}, {"memory.max", ""}}, {0, 0}},
    /* The tightest of the enclosing groups counts, and no other group. */
    {"0::/pods/ours\n",
     {{"pods/ours/memory.max", "134217728\n"},
      {"pods/memory.max", "67108864\n"},
      {"pods/other/memory.max", "1048576\n"},
      {"pods/ours/cpu.max", "100000 100000\n"}},
     {1, 64 * MIB}},
    /* Version 1, with the container's own group at the top of each mount. */
    {"5:memory:/docker/abc\n3:cpu,cpuacct:/docker/abc\n1:name=systemd:/docker/abc\n",
     {{"memory/memory.limit_in_bytes", "33554432\n"},
      {"cpu,cpuacct/cpu.cfs_quota_us", "100000\n"},
      {"cpu,cpuacct/cpu.cfs_period_us", "100000\n"}},
     {1, 32 * MIB}},
    {"5:memory:/\n3:cpu:/\n",
     {{"memory/memory.limit_in_bytes", "9223372036854771712\n"},
      {"cpu/cpu.cfs_quota_us", "-1\n"},
      {"cpu/cpu.cfs_period_us", "100000\n"}},
     {0, 0}},
    {"nonsense\n\n1:\n", {{"memory.max", "1048576\n"}}, {0, 0}},
};

static void write_file(Phrase path, const char *text) {
    for (char *slash = strchr(path.text + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path.text, 0700);
        *slash = '/';
    }
    FILE *file = fopen(path.text, "we");
    ck_assert(file && fputs(text, file) >= 0 && fclose(file) == 0);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status;
    (void)kind;
    (void)place;
    return remove(path);
}

static uint64_t tighter(uint64_t own, uint64_t limit) {
    return limit && limit < own ? limit : own;
}

START_TEST(cgroups_limit_the_machine) {
    char root[] = "/tmp/gridsolve-machine-XXXXXX";
    ck_assert(mkdtemp(root));
    const Machine bare = machine_inspect(root);
    write_file(phrase("%s/proc/self/cgroup", root), TREES[_i].memberships);
    for (size_t i = 0; i < COUNT_OF(TREES[_i].files) && TREES[_i].files[i].path; i++) {
        const File file = TREES[_i].files[i];
        write_file(phrase("%s/sys/fs/cgroup/%s", root, file.path), file.text);
    }
    const Machine machine = machine_inspect(root);
    ck_assert_int_eq(nftw(root, remove_entry, 8, FTW_DEPTH | FTW_PHYS), 0);

    ck_assert(bare.cpus >= 1 && bare.memory_bytes > 128 * MIB && bare.memory_bytes < UINT64_MAX);
    ck_assert_uint_eq(machine.cpus, tighter(bare.cpus, TREES[_i].limits.cpus));
    ck_assert_uint_eq(machine.memory_bytes,
                      tighter(bare.memory_bytes, TREES[_i].limits.memory_bytes));
}
END_TEST

void add_tests(TCase *tests) {
    add_table_test(tests, cgroups_limit_the_machine, TREES);
}
