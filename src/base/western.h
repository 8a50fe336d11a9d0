/* Tells Windows-1252 from Shift_JIS, where the same bytes are valid in both. */
#ifndef JMC_BASE_WESTERN_H
#define JMC_BASE_WESTERN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Takes valid Shift_JIS. Whether all that is not ASCII would make better sense as the accents and
 * punctuation of Western words: O’Neil, and not O誰eil. */
bool reads_as_western(const uint8_t *bytes, size_t size);

/* Takes any bytes. Whether they hold a full-width kana, which in Windows-1252 is nonsense. */
bool has_shift_jis_kana(const uint8_t *bytes, size_t size);

#endif
