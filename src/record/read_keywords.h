/* The lines of a record that start with a keyword, one at a time. */
#ifndef JMC_RECORD_READ_KEYWORDS_H
#define JMC_RECORD_READ_KEYWORDS_H

#include "record/reader.h"
#include "record/record.h"

typedef enum {
    KEYWORD_NAME,
    KEYWORD_PLAYER,
    KEYWORD_GUESS,
    KEYWORD_ARMY,
    KEYWORD_RULES,
    KEYWORD_POSITION,
    KEYWORD_TURN,
    KEYWORD_QUIET,
    KEYWORD_DRAW_OFFER,
    KEYWORD_NET,
    KEYWORD_MOVES,
    /* Version 2 */
    KEYWORD_VARIANT,
    KEYWORD_DATE,
    KEYWORD_CLOCK,
    KEYWORD_TIME,
    KEYWORD_HINTS,
    KEYWORD_TAKE_BACKS,
    KEYWORD_AUDIT,
    KEYWORD_COUNT
} Keyword;

typedef enum { ARMY_READY, ARMY_ARRANGING, ARMY_UNKNOWN } ArmyState;

/* Only the fields that the keyword takes are set. */
typedef struct {
    Keyword keyword;
    Side owner; /* the side in the keyword itself, if any; else RED */
    Side side;
    PlayerKind player;
    Square square;
    PieceType type;
    ArmyState army;
    Rules rules;
    uint32_t numbers[2];
    char date[DATE_SIZE];
    PeerAudit audit;
} KeywordLine;

/* Parses the present line, and changes nothing else but the reader's error. */
bool read_keyword_line(Reader *reader, KeywordLine *line);

/* Whether the line may be passed over as a title. Nothing that could belong to a game may. */
bool is_title(Reader *reader);

#endif
