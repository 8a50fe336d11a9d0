#include "peer/live/link.h"

#include "net/udp/address.h"
#include "peer/armour.h"

#include <string.h>

/* With its checksum the secret makes a whole number of digits. The address is left out of that, so
 * that it can be changed for a tunnel's. */
enum { CHECKED_SIZE = LINK_SECRET_SIZE + 4, SECRET_DIGITS = CHECKED_SIZE * 8 / 5 };

static const char *const routes[] = {"/direct/", "/relay/"};

bool link_address_is_valid(const char *text)
{
    size_t length =
        strspn(text, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-_:[]%");
    const char *last_colon = strrchr(text, ':');

    return text[length] == '\0' && length < LINK_ADDRESS_SIZE && address_is_well_formed(text) &&
           last_colon != NULL &&
           (text[0] == '[' ? last_colon[-1] == ']' : last_colon == strchr(text, ':'));
}

Hash link_key(const LiveLink *link)
{
    Hash key;

    HASH(key, NULL, "jmc link", WHOLE(link->secret));
    return key;
}

static void add_checksum(const LiveLink *link, uint8_t *checked)
{
    Hash checksum;

    HASH(checksum, NULL, "jmc checksum", WHOLE(link->secret));
    memcpy(checked, link->secret, LINK_SECRET_SIZE);
    memcpy(checked + LINK_SECRET_SIZE, checksum.bytes, CHECKED_SIZE - LINK_SECRET_SIZE);
}

LinkText link_text(const LiveLink *link)
{
    uint8_t checked[CHECKED_SIZE];
    char digits[SECRET_DIGITS + 1] = "";
    LinkText result;

    add_checksum(link, checked);
    base32_encode(checked, sizeof checked, digits);
    snprintf(result.text, sizeof result.text, LINK_SCHEME "%s%s%s", link->address,
             routes[link->relayed], digits);
    return result;
}

bool link_find(const char *text, LiveLink *link)
{
    const char *address = strstr(text, LINK_SCHEME);
    uint8_t found[CHECKED_SIZE];
    uint8_t checked[CHECKED_SIZE];

    if (address == NULL) {
        return false;
    }
    address += strlen(LINK_SCHEME);

    size_t length = strcspn(address, "/");
    const char *route = address + length;
    if (length >= sizeof link->address) {
        return false;
    }
    snprintf(link->address, sizeof link->address, "%.*s", (int)length, address);
    link->relayed = strncmp(route, routes[true], strlen(routes[true])) == 0;
    length = strlen(routes[link->relayed]);
    if (strncmp(route, routes[link->relayed], length) != 0 ||
        !base32_decode(&(TextCursor){route + length, route + strlen(route)}, found, sizeof found)) {
        return false;
    }
    memcpy(link->secret, found, LINK_SECRET_SIZE);
    add_checksum(link, checked);
    return memcmp(found, checked, sizeof found) == 0 && link_address_is_valid(link->address) &&
           address_is_complete(link->address);
}

void link_advance(LiveLink *link, const Hash *red_key, const Hash *blue_key)
{
    HASH(link->secret, NULL, "jmc rematch", WHOLE(link->secret), WHOLE(*red_key), WHOLE(*blue_key));
}
