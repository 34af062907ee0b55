/* Generator 1, pinned. Clients keep seeds, so if this fails, mend the code and never these values:
 * other instances need a new generator version. */
#include <inttypes.h>

#include "api/operations/handlers.h"
#include "solvers/base/common.h"
#include "tests/support/reply.h"
#include "tests/support/require.h"
#include "tests/support/suite.h"

static const struct {
    const char *problem, *options, *instance;
} IN_FULL[] = {
    {"adjacent-ones", "{'seed':7,'difficulty':'easy'}",
     "{'grid':[[1,0,1,1,0],[0,1,1,0,1],[0,0,1,0,0],[1,0,1,0,1],[1,1,1,0,0]]}"},
    {"adjacent-ones", "{'seed':'Zoë','rows':3,'cols':4,'defeats':'greedy-degree'}",
     "{'grid':[[1,1,1,0],[1,0,0,0],[1,0,0,1]]}"},
    {"line-cover", "{'seed':7,'difficulty':'easy'}",
     "{'grid':[[1,0,1,1,1],[0,1,1,0,1],[1,1,0,1,0],[1,0,1,1,1],[1,1,1,1,0],[1,1,1,1,0]]}"},
    {"line-cover", "{'seed':-1,'rows':4,'cols':4,'difficulty':'hard'}",
     "{'grid':[[1,0,1,1],[0,0,0,0],[0,0,1,1],[0,1,1,1]]}"},
    {"uni-value", "{'seed':7}", "{'grid':[[1,9,21],[1,26,41],[9,9,9],[13,17,9]],'x':4}"},
    {"uni-value", "{'seed':'','difficulty':'easy','family':'negative'}",
     "{'grid':[[35,3],[27,3],[3,-1]],'x':4}"},
};

START_TEST(these_instances_never_change) {
    cJSON *reply =
        post(IN_FULL[_i].problem, OPERATION_GENERATE, "%s", requoted(IN_FULL[_i].options).text);
    char *instance = cJSON_PrintUnformatted(member(reply, "instance"));
    require(strcmp(instance, requoted(IN_FULL[_i].instance).text) == 0);
    cJSON_free(instance);
    cJSON_Delete(reply);
}
END_TEST

/* Each hash covers one family or one mistake, at every difficulty and in several sizes. */
static const struct {
    const char *problem, *options;
    uint64_t hash;
} BY_HASH[] = {
    {"adjacent-ones", "family=random", 0xadaa4ce4657e00a0},
    {"adjacent-ones", "family=full", 0xa9f216d3af8f6beb},
    {"adjacent-ones", "family=nearly-full", 0x1670e5e5fdab372d},
    {"adjacent-ones", "family=snake", 0x91b46b53b0c831eb},
    {"adjacent-ones", "family=one-row", 0xa1a6c0c9e411ccbe},
    {"adjacent-ones", "family=one-column", 0x3a585ea46609d9de},
    {"adjacent-ones", "defeats=smaller-colour", 0xadaa4ce4657e00a0},
    {"adjacent-ones", "defeats=greedy-degree", 0x00be1f8e41ab3b04},
    {"adjacent-ones", "defeats=no-augmenting", 0xf83349c26e4daa13},
    {"adjacent-ones", "defeats=double-counted", 0xadaa4ce4657e00a0},
    {"line-cover", "family=random", 0x53a528f11122912f},
    {"line-cover", "family=full", 0x786d5261b8009873},
    {"line-cover", "family=nearly-full", 0x119d8ff692020818},
    {"line-cover", "family=snake", 0xa0f91006806a9f97},
    {"line-cover", "family=triangle", 0xafeadf6c3830013a},
    {"line-cover", "family=one-row", 0x22e2ce852459bbb3},
    {"line-cover", "family=one-column", 0xdde479803293fdbe},
    {"line-cover", "defeats=one-direction", 0x53a528f11122912f},
    {"line-cover", "defeats=greedy-line", 0xa48345fb76710e41},
    {"line-cover", "defeats=no-augmenting", 0xadab49773ccb1860},
    {"line-cover", "defeats=wrong-polarity", 0x9f17e9c3bb057e16},
    {"line-cover", "family=one-row&defeats=wrong-polarity", 0x6c23f9ee21ed6e8e},
    {"uni-value", "family=random", 0xdb618bd85fb5b04f},
    {"uni-value", "family=impossible", 0x17fddd04fba5daea},
    {"uni-value", "family=all-equal", 0x2bf965342bbe164d},
    {"uni-value", "family=sorted", 0xad54a96a090156e5},
    {"uni-value", "family=organ-pipe", 0x88c2ca339ceccfc5},
    {"uni-value", "family=negative", 0x1833c9cc6067db1b},
    {"uni-value", "family=wide", 0xb28f1bffcc72f270},
    {"uni-value", "family=one-row", 0xda731db6e3a3fafe},
    {"uni-value", "family=one-column", 0x0fe328b648f65d93},
    {"uni-value", "defeats=no-remainder-check", 0x17fddd04fba5daea},
    {"uni-value", "defeats=mean-target", 0x78d0740f8a9d5a9d},
    {"uni-value", "defeats=unsorted-median", 0x45ad1f5c17e202d7},
    {"uni-value", "defeats=no-division", 0xf0adbf36ccdf5910},
    {"adjacent-ones", "family=empty", 0x674f35da71ac62c1},
    {"adjacent-ones", "family=chessboard", 0xc059ed3d68693a96},
    {"adjacent-ones", "family=traps", 0x287d47edc2117676},
    {"adjacent-ones", "family=dead-ends", 0x47de7285da82a7a2},
    {"adjacent-ones", "family=long-paths", 0xe2417a24076d055a},
    {"adjacent-ones", "family=surplus", 0xa3eebd3aa934a640},
    {"line-cover", "family=empty", 0x25451137e55e802b},
    {"line-cover", "family=traps", 0xe73b4e420a3d5e13},
    {"line-cover", "family=dead-ends", 0x1714ad72c12dc061},
    {"line-cover", "family=staircases", 0xeae2b5c33a395d86},
    {"line-cover", "family=cross", 0x83b55fcbe88c4e8c},
    {"line-cover", "family=hidden-matching", 0xa91d22e0d918c3fd},
    {"uni-value", "family=varied", 0x2176df2fd8f8c28b},
    {"uni-value", "family=traps", 0xa25083a7ba1e8d94},
    {"uni-value", "family=reversed", 0x7c03d1829e0f42db},
    {"uni-value", "family=two-values", 0x5e53694d63ee6a41},
    {"uni-value", "family=impossible-last", 0x5cd024bf135071a9},
    {"uni-value", "family=impossible-pair", 0xc9d649c94b5d8873},
    {"uni-value", "family=impossible-row", 0xef1337629d51441c},
    {"uni-value", "family=impossible-column", 0x3e3f1c81d4f8929c},
    {"uni-value", "family=impossible-mixed", 0xbd14810447e0ae2c},
    {"uni-value", "defeats=overflow-32", 0xe8542a7fd98461d7},
    {"uni-value", "defeats=signed-remainder", 0xa65ed9366316c081},
    {"adjacent-ones", "density=85", 0xd888028fc8ddea2d},
    {"line-cover", "density=12", 0xe9eeedd6104acb6b},
    {"uni-value", "x=7", 0x68bb3213509409dd},
    {"uni-value", "min_value=-50&max_value=900", 0xcf96ad1556f237a7},
};

/* FNV-1a, of the instance or else of the code that refuses it. */
static void add_to_hash(uint64_t *hash, const char *problem, Phrase query) {
    Answer answer =
        exchange((Ask){.problem = problem, .operation = OPERATION_GENERATE, .query = query.text});
    cJSON *reply = cJSON_Parse(answer.body);
    char *text = cJSON_PrintUnformatted(member(reply, answer.status == 200 ? "instance" : "code"));
    for (const char *at = text; *at; at++) {
        *hash = (*hash ^ (unsigned char)*at) * UINT64_C(0x100000001b3);
    }
    cJSON_free(text);
    cJSON_Delete(reply);
    answer_free(&answer);
}

START_TEST(no_family_or_mistake_changes) {
    static const char *const SIZES[] = {"rows=3&cols=4", "rows=23", "cols=17", "rows=70&cols=65",
                                        "rows=3&cols=5000"};
    const char *problem = BY_HASH[_i].problem;
    const char *options = BY_HASH[_i].options;
    uint64_t hash = UINT64_C(0xcbf29ce484222325);
    for (int seed = 0; seed < 2 * DIFFICULTY_COUNT; seed++) {
        const char *difficulty = DIFFICULTY_NAMES[seed % DIFFICULTY_COUNT];
        add_to_hash(&hash, problem, phrase("%s&seed=%d&difficulty=%s", options, seed, difficulty));
    }
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        add_to_hash(&hash, problem, phrase("%s&seed=size-%zu&%s", options, i, SIZES[i]));
    }
    ck_assert_msg(hash == BY_HASH[_i].hash, "%s with %s now hashes to 0x%016" PRIx64, problem,
                  options, hash);
}
END_TEST

static bool is_pinned(const Problem *problem, Phrase options) {
    name_case("%s with %s", problem->id, options.text);
    for (size_t i = 0; i < COUNT_OF(BY_HASH); i++) {
        if (strcmp(BY_HASH[i].problem, problem->id) == 0 &&
            strcmp(BY_HASH[i].options, options.text) == 0) {
            return true;
        }
    }
    return false;
}

START_TEST(every_family_and_mistake_is_pinned) {
    const Problem *problem = problem_at((size_t)_i);
    for (size_t i = 0; i < problem->exercise->family_count; i++) {
        require(is_pinned(problem, phrase("family=%s", problem->exercise->families[i].id)));
    }
    for (size_t i = 0; i < problem->exercise->mistake_count; i++) {
        require(is_pinned(problem, phrase("defeats=%s", problem->exercise->mistakes[i].id)));
    }
}
END_TEST

void add_tests(TCase *tests) {
    add_table_test(tests, these_instances_never_change, IN_FULL);
    add_table_test(tests, no_family_or_mistake_changes, BY_HASH);
    tcase_add_loop_test(tests, every_family_and_mistake_is_pinned, 0, (int)problem_count());
}
