#include "server/net/address.h"

#include <arpa/inet.h>
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "server/net/items.h"

enum { IPV4_OFFSET = 12 };

static Address from_ipv4(struct in_addr ipv4) {
    Address address = {.s6_addr = {[10] = 0xff, [11] = 0xff}};
    memcpy(address.s6_addr + IPV4_OFFSET, &ipv4, sizeof ipv4);
    return address;
}

Address address_of(const struct sockaddr *socket_address) {
    return socket_address->sa_family == AF_INET
               ? from_ipv4(((const struct sockaddr_in *)socket_address)->sin_addr)
               : ((const struct sockaddr_in6 *)socket_address)->sin6_addr;
}

AddressText address_text(const Address *address) {
    AddressText out;
    if (IN6_IS_ADDR_V4MAPPED(address)) {
        inet_ntop(AF_INET, address->s6_addr + IPV4_OFFSET, out.text, sizeof out.text);
    } else {
        inet_ntop(AF_INET6, address, out.text, sizeof out.text);
    }
    return out;
}

/* Returns how many bits the address has as it is written, or 0 if it is none. */
static unsigned parse_address(const char *text, size_t size, Address *address) {
    AddressText copy = {0};
    struct in_addr ipv4;
    if (size >= sizeof copy.text) {
        return 0;
    }
    memcpy(copy.text, text, size);
    if (inet_pton(AF_INET, copy.text, &ipv4) == 1) {
        *address = from_ipv4(ipv4);
        return 32;
    }
    return inet_pton(AF_INET6, copy.text, address) == 1 ? 128 : 0;
}

bool address_set_add(AddressSet *set, const char *text, size_t size) {
    AddressRange range = {.prefix_bits = 128};
    const char *slash = memchr(text, '/', size);
    unsigned width = parse_address(text, slash ? (size_t)(slash - text) : size, &range.base);
    if (width == 0 || set->count == MAX_RANGES) {
        return false;
    }
    if (slash) {
        char *end = NULL;
        unsigned long bits = strtoul(slash + 1, &end, 10);
        if (!isdigit((unsigned char)slash[1]) || end != text + size || bits > width) {
            return false;
        }
        range.prefix_bits -= width - (unsigned)bits;
    }
    set->ranges[set->count++] = range;
    return true;
}

static bool range_has(const AddressRange *range, const Address *address) {
    unsigned whole = range->prefix_bits / 8;
    unsigned rest = range->prefix_bits % 8;
    return memcmp(&range->base, address, whole) == 0 &&
           (rest == 0 || (range->base.s6_addr[whole] ^ address->s6_addr[whole]) >> (8 - rest) == 0);
}

bool address_set_has(const AddressSet *set, const Address *address) {
    for (size_t i = 0; i < set->count; i++) {
        if (range_has(&set->ranges[i], address)) {
            return true;
        }
    }
    return false;
}

/* Some balancers add the port: "192.0.2.1:4711", "[2001:db8::1]:4711". */
static bool parse_hop(Item hop, Address *address) {
    const bool bracketed = hop.text[0] == '[';
    const char *start = hop.text + bracketed;
    const char *end = memchr(hop.text, bracketed ? ']' : ':', hop.size);
    return parse_address(hop.text, hop.size, address) ||
           (end && parse_address(start, (size_t)(end - start), address));
}

void address_follow_forwarded(const AddressSet *trusted, const Address *peer, const char *line,
                              Address *client) {
    for (Item hop; next_item(&line, ',', &hop);) {
        Address address;
        if (!parse_hop(hop, &address)) {
            *client = *peer;
        } else if (!address_set_has(trusted, &address) || IN6_ARE_ADDR_EQUAL(client, peer)) {
            *client = address;
        }
    }
}
