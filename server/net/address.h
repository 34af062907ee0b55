/* IP addresses and ranges. IPv4 is kept in its IPv6 form, ::ffff:a.b.c.d, so there is one kind. */
#pragma once

#include <netinet/in.h>
#include <stdbool.h>
#include <stddef.h>

typedef struct in6_addr Address;

typedef struct {
    Address base;
    unsigned prefix_bits;
} AddressRange;

enum { MAX_RANGES = 64 };

typedef struct {
    AddressRange ranges[MAX_RANGES];
    size_t count;
} AddressSet;

typedef struct {
    char text[INET6_ADDRSTRLEN];
} AddressText;

Address address_of(const struct sockaddr *socket_address);
AddressText address_text(const Address *address);

/* Adds "10.0.0.1" or "fd00::/8". False if it is neither, or the set is full. */
bool address_set_add(AddressSet *set, const char *text, size_t size);
bool address_set_has(const AddressSet *set, const Address *address);

/* Takes one X-Forwarded-For line into account; *client starts as the peer, who is trusted.
 *
 * Each proxy appends the address that it saw, so the client is the last one that is not a trusted
 * proxy. Whatever stands before that is the client's own claim. */
void address_follow_forwarded(const AddressSet *trusted, const Address *peer, const char *line,
                              Address *client);
