#include "term/widgets/paste.h"

#include "session/mail.h"

enum { MOST_KEYS_PASTED = 4096, LONGEST_TYPED_PASTE = 60 };

static enum { GATHERING, IS_MAIL, IS_KEYS } state;
static size_t count;
static size_t next;
static Key keys[MOST_KEYS_PASTED];
static char text[MOST_MAIL_BYTES + 2];

void paste_add(Key key)
{
    if (count < MOST_KEYS_PASTED) {
        keys[count] = key;
    }
    if (count <= MOST_MAIL_BYTES) {
        text[count++] = (char)(key <= '~' ? key : ' ');
    }
}

void paste_end(bool expects_mail)
{
    text[count] = '\0';
    state = count > (expects_mail ? LONGEST_TYPED_PASTE : MOST_KEYS_PASTED) || mail_is_in(text)
                ? IS_MAIL
                : IS_KEYS;
}

bool paste_next_key(Key *key)
{
    if (state == IS_KEYS && next == count) {
        paste_clear();
    }
    if (state == IS_KEYS) {
        *key = keys[next++];
    }
    return state == IS_KEYS;
}

const char *paste_mail(void)
{
    return state == IS_MAIL ? text : NULL;
}

void paste_clear(void)
{
    state = GATHERING;
    count = next = 0;
}
