/* However long a stretch of text is, and wherever it stands, the reader reports its work while it
 * crosses it, and does not cross it over and over. Otherwise a request could outlast its deadline.
 *
 * What the reader reports cannot show what it leaves out, so these tests watch the body itself. All
 * its pages are made unreadable but the last few that were touched. Each fault is then one page
 * visited, by our code or by the C library, and no clock is involved. */
#include <signal.h>

#include <sys/mman.h>
#include <unistd.h>

#include "solvers/base/prng.h"
#include "tests/support/exchange.h"
#include "tests/support/heap.h"
#include "tests/support/require.h"
#include "tests/support/suite.h"

enum {
    STRETCH_PAGES = 32,
    OPEN_PAGES = 4,
    MOST_UNREPORTED_PAGES = 28,
    /* A refused table is read up to eight times to test advice, and each reading looks at its first
     * lines many times. A loop that starts over for each cell or line would make thousands. */
    MOST_PASSES = 256,
    SEEDS = 4,
    CASES_PER_SEED = 30,
};

static const char *const STRETCHES[] = {
    " ",  "\t",   "\n",  "\r", "\u00a0", "\u3000", ",",   ";",  "|",     "-",   "\"", "'", "\"\"",
    "0",  "1",    "7",   "1 ", "1,",     "1;",     "1\n", "a",  "a ",    "a\n", "é",  "#", "# a\n",
    "//", "/**/", "/*",  "**", "<b>",    "&nbsp;", "`",   "\\", "[",     "{",   "(",  "]", "[1],",
    "=",  ":",    "- >", ".",  "%\n",    "x=1\n",  "a(",  ",1", "|-|\n", "#A,",
};

/* A stretch is put before one of the bytes of a form, or at its end. */
static const struct {
    const char *problem, *query, *text;
} FORMS[] = {
    {"adjacent-ones", "", "[1],[0]"},
    {"adjacent-ones", "", "[[1]]"},
    {"adjacent-ones", "", "{{1,0},{0,1}}"},
    {"adjacent-ones", "", "g = f(['10','01'], dtype=b)"},
    {"adjacent-ones", "", "Map 1\n10\n01\n"},
    {"adjacent-ones", "", "1\n2 2\n1 0\n0 1\n"},
    {"adjacent-ones", "", "```\n1,0\n0,2\n```"},
    {"adjacent-ones", "", "#.\n.#\n"},
    {"adjacent-ones", "mark=#", "Map\n##\n##\n"},
    {"adjacent-ones", "header=true", "a\nb\n1;0\n"},
    {"line-cover", "", "3 2\n1 2\n3 1\n"},
    {"line-cover", "", "0 2\n5 0\n"},
    {"line-cover", "format=pairs", "%\n0 2 {}\n5 0\n"},
    {"line-cover", "format=costs", "0,2\n5,0\n"},
    {"uni-value", "", "Input: g = [[5],[6]], x = 1\nOutput: 1"},
    {"uni-value", "x=1", "A = [5 6; 7 8]"},
    {"uni-value", "x=1", "(5,6)\n(7,8)"},
    {"uni-value", "x=1", "n = [5,6]"},
    {"uni-value", "x=1", "My grid\n1 5 6\n2 7 8\n3 9 9\n"},
    {"uni-value", "x=1", "   a  b\n0  5  6\n1  7  8\n"},
    {"uni-value", "x=1", "sep=,\n\"5\",06\n#c\n7,\n"},
    {"uni-value", "x=1", "|a|\n|-|\n|5|\n"},
};

typedef struct {
    size_t pages;      /* Visited in all. */
    size_t unreported; /* The most that were visited between two reports of work. */
    uint64_t work;
    FaultCode fault;
} Tally;

static struct {
    Span body;
    size_t page_size;
    char *open[OPEN_PAGES];
    const Context *context;
    uint64_t work_left;
    size_t since_report;
    Tally tally;
} watch;

static void visit_page(int signal_number, siginfo_t *info, void *unused) {
    (void)unused;
    char *at = info->si_addr;
    if (at < watch.body.at || at >= watch.body.end) {
        signal(signal_number, SIG_DFL);
        return;
    }
    char **oldest = &watch.open[watch.tally.pages++ % OPEN_PAGES];
    if (*oldest) {
        mprotect(*oldest, watch.page_size, PROT_NONE);
    }
    *oldest = at - (uintptr_t)at % watch.page_size;
    mprotect(*oldest, watch.page_size, PROT_READ);
    watch.since_report = watch.context->work_left == watch.work_left ? watch.since_report + 1 : 1;
    watch.work_left = watch.context->work_left;
    if (watch.since_report > watch.tally.unreported) {
        watch.tally.unreported = watch.since_report;
    }
}

typedef struct {
    size_t form, place;
    const char *stretch;
    bool is_utf16;
} Case;

static size_t write_body(Case c, char *body, size_t stretch_size) {
    const char *text = FORMS[c.form].text;
    char *end = mempcpy(body, text, c.place);
    while ((size_t)(end - body) < stretch_size) {
        end = stpcpy(end, c.stretch);
    }
    const size_t size = (size_t)(stpcpy(end, text + c.place) - body);
    for (size_t i = size; c.is_utf16 && i-- > 0;) {
        body[2 * i + 2] = body[i];
        body[2 * i + 3] = '\0';
    }
    if (c.is_utf16) {
        body[0] = '\xff';
        body[1] = '\xfe';
    }
    return c.is_utf16 ? 2 * size + 2 : size;
}

/* Decodes the body with the given allowance of work. */
static Tally run(Case c, uint64_t allowance) {
    const size_t page_size = (size_t)sysconf(_SC_PAGESIZE);
    const size_t room = (2 * STRETCH_PAGES + 1) * page_size;
    char *body = mmap(NULL, room, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    require(body != MAP_FAILED);
    Phrase query = phrase("%s", FORMS[c.form].query);
    char *value = query.text;
    const ApiParameter parameter = {.name = strsep(&value, "="), .value = value};
    const char *problem = FORMS[c.form].problem;
    const ApiRequest request = {.operation = &OPERATIONS[OPERATION_SOLVE],
                                .problem = problem_find(problem, strlen(problem), &(Fault){0}),
                                .limits = &USUAL_LIMITS,
                                .body = body,
                                .body_size = write_body(c, body, STRETCH_PAGES * page_size),
                                .query = &parameter,
                                .query_count = value != NULL,
                                .content_type = "application/x-www-form-urlencoded"};
    Heap heap = heap_make();
    Context context = context_make(&heap.allocator);
    context.work_left = allowance;

    memset(&watch, 0, sizeof watch);
    watch.body = (Span){body, body + room};
    watch.page_size = page_size;
    watch.context = &context;
    sigaction(SIGSEGV, &(struct sigaction){.sa_sigaction = visit_page, .sa_flags = SA_SIGINFO},
              NULL);
    mprotect(body, room, PROT_NONE);
    ApiReply reply;
    api_execute(&context, &request, &reply);
    munmap(body, room);
    buffer_free(&reply.body);

    Tally tally = watch.tally;
    tally.work = allowance - context.work_left;
    tally.fault = reply.fault.code;
    name_case("a stretch of \"%s\" before byte %zu of\n%s\n%zu pages visited, %zu of them in a row "
              "unreported; %s",
              c.stretch, c.place, FORMS[c.form].text, tally.pages, tally.unreported,
              reply.fault.detail.text);
    require(heap.bytes == 0);
    return tally;
}

static void check_case(Case c, Prng *prng) {
    const Tally whole = run(c, UINT64_MAX);
    require(whole.pages >= STRETCH_PAGES || whole.fault);
    require(whole.unreported <= MOST_UNREPORTED_PAGES);
    require(whole.pages <= (size_t)MOST_PASSES * STRETCH_PAGES);
    /* After a halt nothing more is reported, and each search that remains takes one more stride. */
    const Tally halted = run(c, prng_next(prng) % (whole.work + 1) / 2);
    require(halted.unreported <= 3 * (size_t)MOST_UNREPORTED_PAGES);
}

START_TEST(any_stretch_anywhere_is_reported) {
    Prng prng = {(uint64_t)_i};
    for (int i = 0; i < CASES_PER_SEED; i++) {
        Case c = {.form = prng_below(&prng, COUNT_OF(FORMS))};
        c.place = prng_below(&prng, (uint32_t)strlen(FORMS[c.form].text) + 1);
        c.stretch = STRETCHES[prng_below(&prng, COUNT_OF(STRETCHES))];
        c.is_utf16 = i == 0;
        check_case(c, &prng);
    }
}
END_TEST

static const char *const GAPS[] = {" ", "\u00a0", "**", "<b>", "/**/", "&nbsp;"};

/* The gap follows a row of the first form, where the reader looks ahead for another. One pass over
 * it is the scan, and the other three search for the end of its line. */
START_TEST(a_gap_between_brackets_is_scanned_once) {
    static const size_t PLACES[] = {3, 4};
    for (size_t i = 0; i < COUNT_OF(PLACES); i++) {
        const Tally tally = run((Case){.place = PLACES[i], .stretch = GAPS[_i]}, UINT64_MAX);
        require(!tally.fault && tally.pages < 5 * (size_t)STRETCH_PAGES);
    }
}
END_TEST

void add_tests(TCase *tests) {
    add_table_test(tests, a_gap_between_brackets_is_scanned_once, GAPS);
    tcase_add_loop_test(tests, any_stretch_anywhere_is_reported, 0, SEEDS);
}
