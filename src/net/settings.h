/* What a network game keeps in its record's `net` lines, so that it can be resumed. */
#ifndef JMC_NET_SETTINGS_H
#define JMC_NET_SETTINGS_H

#include "net/link_status.h"
#include "net/udp/address.h"
#include "record/record.h"

/* ROLE_NONE for a game that is not, or is no longer, on a network. */
Role settings_role(const Record *record);
void settings_set_role(Record *record, Role role);

/* Each reader returns false if the setting is missing or malformed. */

bool settings_bytes(const Record *record, const char *key, void *bytes, size_t size);
void settings_set_bytes(Record *record, const char *key, const void *bytes, size_t size);

/* `text` has room for CODE_TEXT_SIZE bytes. It may hold control codes. */
bool settings_text(const Record *record, const char *key, char *text);
void settings_set_text(Record *record, const char *key, const char *text);

bool settings_address(const Record *record, const char *key, Address *address);
void settings_set_address(Record *record, const char *key, const Address *address);

/* A finished game needs none of them, and its record may be passed around. */
void settings_clear(Record *record);

#endif
