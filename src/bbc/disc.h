/* Whole files, which is all that the DFS can still do once the 32K edition has taken its buffers.
 * The full edition's data must be in a variable that starts as zero, and so is not in its bank. */
#ifndef JMC_BBC_DISC_H
#define JMC_BBC_DISC_H

#include "core/platform.h"

/* The filing system's own error numbers. */
typedef uint8_t DiscError;
enum {
    DISC_OK = 0,
    DISC_CATALOGUE_FULL = 0xBE,
    DISC_FILE_LOCKED = 0xC3,
    DISC_FULL = 0xC6,
    DISC_READ_ONLY = 0xC9,
    DISC_NOT_FOUND = 0xD6
};

/* The block that OSFILE takes. Its addresses have 32 bits, of which disc.s sets the top halves. */
typedef struct {
    const char *name; /* ends with '\r' */
    union {
        void *address;
        uint16_t number;
    } load;
    uint16_t load_top;
    uint16_t run;
    uint16_t run_top;
    union {
        const void *start; /* to save */
        uint16_t length;   /* from disc_find */
    } data;
    uint16_t data_top;
    const void *end;
    uint16_t end_top;
} DiscFile;

extern DiscFile disc_file;

/* Each of these takes a name that ends with '\r'. */

/* Reads the file's catalogue entry into `disc_file`. */
DiscError disc_find(const char *name);

DiscError disc_delete(const char *name);

/* Loads the file at `disc_file.load.address`. */
DiscError disc_load(const char *name);

/* Saves from `disc_file.data.start` up to `disc_file.end`. */
DiscError disc_save(const char *name);

/* Runs another program. If it returns, the screen may need drawing again. */
DiscError disc_chain(const char *name);

#endif
