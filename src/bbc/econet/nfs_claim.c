/* nfs_claim for the 32K edition. It relies on the ROM's insides, so it reads the version first. */
#include "bbc/econet/nfs.h"
#include "bbc/econet/page.h"
#include "bbc/econet/rom.h"
#include "bbc/keys.h"
#include "screen/gfx.h"
#include "screen/screen.h"

#define ROM_TITLE 0x8009U
/* Every known ROM has its version before this. */
#define SEARCH_END 0x9000U

enum { LONGEST_NAME = 20 };

/* Those that `make check-roms` has passed. */
static const char known_versions[] = "3.34 3.34B 3.35D 3.35K 3.40 3.60 3.62 3.65 "
                                     "4.08.53 4.18 4.21 4.25 ";

static char name[LONGEST_NAME + 1];

/* Copies the ROM's text into `name`, in capitals, up to a character below `lowest`. */
static void read_name(uint16_t address, char lowest)
{
    uint8_t length;

    for (length = 0; length < LONGEST_NAME; ++length) {
        char letter = rom_byte(address++);

        if (letter >= 'a' && letter <= 'z') {
            letter -= 'a' - 'A';
        }
        if (letter < lowest || letter > 'Z') {
            break;
        }
        name[length] = letter;
    }
    name[length] = '\0';
}

static bool is_digit(char character)
{
    return character >= '0' && character <= '9';
}

/* Each ROM keeps it in another place. It is the first word that starts like "3.60". */
static bool find_version(void)
{
    uint16_t address;

    for (address = ROM_TITLE; address < SEARCH_END; ++address) {
        if (rom_byte(address) == '.' && rom_byte(address - 2) == ' ') {
            read_name(address - 1, '.');
            if (is_digit(name[0]) && is_digit(name[2])) {
                return true;
            }
        }
    }
    return false;
}

static bool is_known(void)
{
    const char *known = known_versions;

    while (*known) {
        uint8_t length = 0;

        while (known[length] == name[length]) {
            ++length;
        }
        if (known[length] == ' ' && name[length] == '\0') {
            return true;
        }
        while (*known++ != ' ') {
        }
    }
    return false;
}

static bool wants_to_try(const char *family)
{
    Input key;

    page_open("THIS NETWORK ROM HAS NOT BEEN TRIED:\n\n");
    gfx_text(family);
    gfx_text(name);
    gfx_text("\n\nIT WILL PROBABLY WORK. IF THE MACHINE\nSTOPS, PRESS BREAK.\n\n\n");
    gfx_text(KEY("Y") "TRY IT ANYWAY");
    gfx_unblank();
    do {
        key = key_wait();
    } while (key != 'Y' && key != 'y' && key != INPUT_ESCAPE);
    return key != INPUT_ESCAPE;
}

/* Whether the ROM is a known one, or the player wants to try it. */
static bool is_accepted(void)
{
    if (!find_version()) {
        read_name(ROM_TITLE, ' ');
        return wants_to_try("");
    }
    return is_known() ||
           wants_to_try(name[0] == '3' ? (const char *)"NFS " : (const char *)"ANFS ");
}

NfsClaim nfs_claim(void)
{
    if (!rom_is_fitted()) {
        return NFS_ABSENT;
    }
    if (!is_accepted()) {
        return NFS_DECLINED;
    }
    rom_wake();
    return NFS_CLAIMED;
}
