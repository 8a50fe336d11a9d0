#include "net/settings.h"

#include <sodium.h>
#include <string.h>

static const char *const role_words[] = {
    [ROLE_HOST] = "host", [ROLE_REFEREE] = "referee", [ROLE_GUEST] = "guest"};

Role settings_role(const Record *record)
{
    const char *word = record_net(record, "role");

    for (Role role = ROLE_HOST; word != NULL && role <= ROLE_GUEST; ++role) {
        if (strcmp(word, role_words[role]) == 0) {
            return role;
        }
    }
    return ROLE_NONE;
}

void settings_set_role(Record *record, Role role)
{
    record_set_net(record, "role", role_words[role]);
}

/* Returns how many bytes the setting spells, or 0. */
static size_t read_hex(const Record *record, const char *key, void *bytes, size_t room)
{
    const char *hex = record_net(record, key);
    size_t size = 0;

    return hex != NULL && sodium_hex2bin(bytes, room, hex, strlen(hex), NULL, &size, NULL) == 0
               ? size
               : 0;
}

bool settings_bytes(const Record *record, const char *key, void *bytes, size_t size)
{
    return read_hex(record, key, bytes, size) == size;
}

void settings_set_bytes(Record *record, const char *key, const void *bytes, size_t size)
{
    char hex[sizeof record->net[0].value];

    record_set_net(record, key, sodium_bin2hex(hex, sizeof hex, bytes, size));
}

bool settings_text(const Record *record, const char *key, char *text)
{
    size_t size = read_hex(record, key, text, CODE_TEXT_SIZE);

    if (size == 0 || text[size - 1] != '\0') {
        text[0] = '\0';
        return false;
    }
    return true;
}

/* With its NUL, since a setting cannot be empty. */
void settings_set_text(Record *record, const char *key, const char *text)
{
    settings_set_bytes(record, key, text, strlen(text) + 1);
}

bool settings_address(const Record *record, const char *key, Address *address)
{
    const char *text = record_net(record, key);
    Error error;

    return text != NULL && address_parse(address, text, &error);
}

void settings_set_address(Record *record, const char *key, const Address *address)
{
    record_set_net(record, key, address_text(address).text);
}

void settings_clear(Record *record)
{
    memset(record->net, 0, sizeof record->net);
}
