/* The art, as src/tools/art compiles it from the text files in sprites/. The leftmost pixel of a
 * byte is its top bit. */
#ifndef JMC_SCREEN_ART_H
#define JMC_SCREEN_ART_H

#include "core/piece.h"

/* A sprite is as wide as the window. It holds its first line in the window, its number of rows,
 * and then three columns of bytes, each from top to bottom. With SPRITE_MIRRORED added to the
 * rows, it is drawn a second time, upside down. */
enum { SPRITE_TOP, SPRITE_ROWS, SPRITE_BITS };
enum { SPRITE_COLUMNS = 3, SPRITE_MIRRORED = 0x80 };

extern const uint8_t art_shell[];
extern const uint8_t art_inlay[];

extern const uint8_t art_square[];
extern const uint8_t art_headquarters[];
extern const uint8_t art_river[];
extern const uint8_t art_ripples[];
extern const uint8_t art_bridge[];
extern const uint8_t art_cursor[];
extern const uint8_t art_spark[];
extern const uint8_t art_blast[];

/* What the middle of a square shows: a piece type's icon, or one of these. FACE_BLANK is a solid
 * block, which wipes any other face. */
typedef uint8_t Face;
enum { FACE_BLANK = HIDDEN, FACE_TARGET, FACE_COUNT };

/* Where a face lies in the window, on a piece that points up and on one that points down. */
enum { FACE_SIZE = 11, FACE_LEFT = 6, FACE_TOP = 8, FACE_FLIPPED_TOP = 5 };

/* A face is two columns of bytes, which start this far into the window. */
enum { FACE_COLUMNS = 2, FACE_ORIGIN = 4 };
extern const uint8_t art_faces[FACE_COUNT * FACE_COLUMNS * FACE_SIZE];

enum { FONT_FIRST = ' ', FONT_LAST = 'Z', GLYPH_COUNT = FONT_LAST - FONT_FIRST + 1 };
enum { GLYPH_WIDTH = 8, GLYPH_ROWS = 6 };
extern const uint8_t art_font[GLYPH_COUNT * GLYPH_ROWS];

/* The full edition's board and effects. */
extern const uint8_t art_tile[];
extern const uint8_t art_trail[];
extern const uint8_t art_keep[];
extern const uint8_t art_waves[];
extern const uint8_t art_deck[];
extern const uint8_t art_rails[];
extern const uint8_t art_brackets[];
extern const uint8_t art_aim[];
extern const uint8_t art_plate[];
extern const uint8_t art_moved[];
extern const uint8_t art_fallen[];
extern const uint8_t art_edge[];
extern const uint8_t art_sabres[];
extern const uint8_t art_cloud[];
extern const uint8_t art_flare[];

/* The full edition's letters: a byte for each column, with the top pixel in the top bit. A letter
 * starts at twice its entry in art_letter_starts, and may end with a blank column as padding. */
enum { LETTER_LAST = 'z', LETTER_COUNT = LETTER_LAST - FONT_FIRST + 1, LETTER_ROWS = 8 };
extern const uint8_t art_letters[];
extern const uint8_t art_letter_starts[LETTER_COUNT + 1];

/* The logo is a grid of sprites, in reading order. */
enum { LOGO_ACROSS = 8, LOGO_DOWN = 2 };
extern const uint8_t *const art_logo[LOGO_ACROSS * LOGO_DOWN];

#endif
