#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>

#include "server/net/sockets.h"
#include "tests/server/support/client.h"
#include "tests/support/suite.h"

START_TEST(the_kernel_holds_little_for_a_client_that_does_not_read) {
    static const char PIECE[16 << 10];
    Phrase url;
    const int listener = socket_listen("127.0.0.1", 0, &url, &(Phrase){""});
    const unsigned port = (unsigned)strtoul(strrchr(url.text, ':') + 1, NULL, 10);
    ck_assert_int_ge(client_connect_with_small_window(port), 0);
    ck_assert(client_has_news(listener, PATIENCE_S * 1000));
    const int fd = accept4(listener, NULL, NULL, SOCK_NONBLOCK);
    size_t held = 0;
    for (ssize_t sent = 0; sent >= 0; sent = send(fd, PIECE, sizeof PIECE, 0)) {
        held += (size_t)sent;
    }
    ck_assert_uint_gt(held, 0);
    /* The client's own window takes up to 128 KiB of this. */
    ck_assert_uint_lt(held, 224 << 10);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, the_kernel_holds_little_for_a_client_that_does_not_read);
}
