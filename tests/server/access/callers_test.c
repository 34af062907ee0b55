/* Who is calling, by address or by key, and how often they may. */
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "server/access/keys.h"
#include "server/access/limiter.h"
#include "solvers/base/common.h"
#include "tests/support/suite.h"

static AddressSet set_of(const char *text) {
    AddressSet set = {0};
    ck_assert_msg(address_set_add(&set, text, strlen(text)), "%s was refused", text);
    return set;
}

static Address address(const char *text) {
    return set_of(text).ranges[0].base;
}

static const struct {
    const char *range, *inside, *outside;
} RANGES[] = {
    {"10.0.0.1", "10.0.0.1", "10.0.0.2"},
    {"10.0.0.0/8", "10.255.255.255", "11.0.0.0"},
    {"172.16.0.0/12", "172.31.0.1", "172.32.0.1"},
    {"10.0.0.3/31", "::ffff:10.0.0.2", "10.0.0.4"},
    {"0.0.0.0/0", "203.0.113.9", "2001:db8::1"},
    {"fc00::/7", "fdff::1", "fe00::1"},
    {"::1/128", "::1", "0.0.0.1"},
};

START_TEST(a_range_holds_its_addresses) {
    const AddressSet set = set_of(RANGES[_i].range);
    const Address inside = address(RANGES[_i].inside);
    const Address outside = address(RANGES[_i].outside);
    ck_assert(address_set_has(&set, &inside) && !address_set_has(&set, &outside));
}
END_TEST

START_TEST(bad_ranges_and_too_many_are_refused) {
    const char *bad[] = {
        "",       "10.0.0", "10.0.0.0/", "10.0.0.0/33", "10.0.0.0/-0", "10.0.0.0/ 8", "10.0.0.0/8x",
        "::/129", "/8",     "host"};
    AddressSet set = {0};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        ck_assert_msg(!address_set_add(&set, bad[i], strlen(bad[i])), "%s was taken", bad[i]);
    }
    for (size_t i = 0; i <= MAX_RANGES; i++) {
        ck_assert(address_set_add(&set, "::1", 3) == (i < MAX_RANGES));
    }
}
END_TEST

/* The peer is 10.0.0.1, and all of 10.0.0.0/8 is trusted. */
static const struct {
    const char *line, *client;
} FORWARDED[] = {
    {"", "10.0.0.1"},
    {"192.0.2.1", "192.0.2.1"},
    {"198.51.100.7, 192.0.2.1", "192.0.2.1"},
    {"198.51.100.7,192.0.2.1 , 10.0.0.2,, 10.0.0.3", "192.0.2.1"},
    {"10.0.0.9, 192.0.2.1", "192.0.2.1"},
    {"10.0.0.9, 10.0.0.2", "10.0.0.9"},
    {"unknown, 192.0.2.1", "192.0.2.1"},
    {"192.0.2.1, unknown", "10.0.0.1"},
    {"192.0.2.1:4711", "192.0.2.1"},
    {"2001:db8::1", "2001:db8::1"},
    {"[2001:db8::1]:4711", "2001:db8::1"},
    {"[", "10.0.0.1"},
};

START_TEST(the_client_is_the_last_hop_that_is_not_trusted) {
    const AddressSet trusted = set_of("10.0.0.0/8");
    const Address peer = address("10.0.0.1");
    Address client = peer;
    address_follow_forwarded(&trusted, &peer, FORWARDED[_i].line, &client);
    const AddressText shown = address_text(&client);
    ck_assert_str_eq(shown.text, FORWARDED[_i].client);
}
END_TEST

static bool load(Keys *keys, const char *file_text, const char *list, Phrase *error) {
    const int fd = memfd_create("keys", MFD_CLOEXEC);
    ck_assert_int_ge(write(fd, file_text, strlen(file_text)), 0);
    const bool loaded = keys_load(keys, phrase("/proc/self/fd/%d", fd).text, list, error);
    close(fd);
    return loaded;
}

START_TEST(only_a_whole_key_is_recognised) {
    const struct {
        const char *header;
        size_t key;
    } offers[] = {
        {"Bearer abc", 1},   {"bearer  abc ", 1}, {"Bearer a,longer=key", 2},
        {"Bearer xy", 3},    {"Bearer z", 4},     {"Bearer ab", 0},
        {"Bearer abcd", 0},  {"Bearer ABC", 0},   {"Bearer a,longer=key+", 0},
        {"Bearer abc z", 0}, {"Bearer #note", 0}, {"Bearer ", 0},
        {"Basic abc", 0},    {"abc", 0},          {"", 0},
        {NULL, 0},
    };
    Keys keys;
    Phrase error;
    ck_assert(load(&keys,
                   "\xEF\xBB\xBF"
                   "abc\r\n\n#note\n  a,longer=key",
                   "xy, z", &error));
    for (size_t i = 0; i < COUNT_OF(offers); i++) {
        ck_assert_msg(keys_identify(&keys, offers[i].header) == offers[i].key, "row %zu", i);
    }
    keys_free(&keys);
}
END_TEST

START_TEST(a_key_may_have_512_bytes) {
    char header[MAX_KEY_BYTES + 16] = "Bearer ";
    char *key = memset(header + strlen(header), 'k', MAX_KEY_BYTES);
    Keys keys;
    Phrase error;
    ck_assert(keys_load(&keys, NULL, key, &error));
    ck_assert_uint_eq(keys_identify(&keys, header), 1);
    key[MAX_KEY_BYTES] = 'k';
    ck_assert_uint_eq(keys_identify(&keys, header), 0);
    keys_free(&keys);
    ck_assert(!keys_load(&keys, NULL, key, &error));
}
END_TEST

START_TEST(a_slip_in_the_keys_does_not_open_the_service) {
    const struct {
        const char *file_text, *list, *error;
    } slips[] = {
        {"", NULL, "holds no key"},
        {" \n# secret\n", NULL, "holds no key"},
        {"\n", "secret", "--api-keys-file holds no key"},
        {"secret\n", " , ", "GRIDSOLVE_API_KEYS holds no key"},
        {"good\nsecret with spaces\n", NULL, "key 2 of --api-keys-file"},
    };
    Keys keys;
    Phrase error;
    for (size_t i = 0; i < COUNT_OF(slips); i++) {
        ck_assert(!load(&keys, slips[i].file_text, slips[i].list, &error));
        ck_assert_msg(strstr(error.text, slips[i].error), "%s", error.text);
        ck_assert(!strstr(error.text, "secret"));
    }
    ck_assert(!keys_load(&keys, "/", NULL, &error) && strstr(error.text, "cannot read"));
    ck_assert(keys_load(&keys, NULL, NULL, &error) && keys_identify(&keys, "Bearer ") == 0);
}
END_TEST

static ClientId caller(const char *text) {
    const Address from = address(text);
    return limiter_client(0, &from);
}

static int take_all(Limiter *limiter, ClientId client, double now) {
    int taken = 0;
    while (limiter_take(limiter, client, now) == 0) {
        taken++;
    }
    return taken;
}

START_TEST(a_bucket_refills_up_to_its_burst) {
    const double start = 1e7; /* A machine that has been up for months. */
    const ClientId client = caller("192.0.2.1");
    Limiter *limiter = limiter_create(10, 5, 1);
    ck_assert_int_eq(take_all(limiter, client, start), 5);
    ck_assert(fabs(limiter_take(limiter, client, start + 0.04) - 0.06) < 1e-6);
    ck_assert_int_eq(take_all(limiter, client, start + 0.3), 3);
    ck_assert_int_eq(take_all(limiter, client, start + 100), 5);
    limiter_overdraw(limiter, client, 19, start + 100);
    ck_assert(fabs(limiter_take(limiter, client, start + 100) - 2) < 1e-6);
    free(limiter);
}
END_TEST

START_TEST(a_subscriber_has_one_bucket) {
    const Address any = address("192.0.2.1");
    Limiter *limiter = limiter_create(1, 1, 1);
    ck_assert_int_eq(take_all(limiter, caller("192.0.2.1"), 1), 1);
    ck_assert_int_eq(take_all(limiter, caller("::ffff:192.0.2.1"), 1), 0);
    ck_assert_int_eq(take_all(limiter, caller("192.0.2.2"), 1), 1);
    ck_assert_int_eq(take_all(limiter, caller("2001:db8::1"), 1), 1);
    ck_assert_int_eq(take_all(limiter, caller("2001:db8::ffff:2"), 1), 0);
    ck_assert_int_eq(take_all(limiter, caller("2001:db8:0:1::1"), 1), 1);
    ck_assert_int_eq(take_all(limiter, limiter_client(1, &any), 1), 1);
    ck_assert_int_eq(take_all(limiter, limiter_client(1, &in6addr_loopback), 1), 0);
    free(limiter);
}
END_TEST

START_TEST(a_flood_of_addresses_does_not_clear_a_debt) {
    const ClientId debtor = caller("192.0.2.1");
    Limiter *limiter = limiter_create(1, 5, 1);
    ck_assert_int_eq(take_all(limiter, debtor, 1), 5);
    Address stranger = address("2001::");
    double waits = 0;
    for (uint32_t i = 0; i < 500000; i++) {
        memcpy(stranger.s6_addr + 4, &i, sizeof i);
        waits += limiter_take(limiter, limiter_client(0, &stranger), 1);
    }
    ck_assert(waits == 0);
    ck_assert_int_eq(take_all(limiter, debtor, 1), 0);
    free(limiter);
}
END_TEST

void add_tests(TCase *tests) {
    add_table_test(tests, a_range_holds_its_addresses, RANGES);
    tcase_add_test(tests, bad_ranges_and_too_many_are_refused);
    add_table_test(tests, the_client_is_the_last_hop_that_is_not_trusted, FORWARDED);
    tcase_add_test(tests, only_a_whole_key_is_recognised);
    tcase_add_test(tests, a_key_may_have_512_bytes);
    tcase_add_test(tests, a_slip_in_the_keys_does_not_open_the_service);
    tcase_add_test(tests, a_bucket_refills_up_to_its_burst);
    tcase_add_test(tests, a_subscriber_has_one_bucket);
    tcase_add_test(tests, a_flood_of_addresses_does_not_clear_a_debt);
}
