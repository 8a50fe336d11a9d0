/* The full edition's file of named formations, byte for byte. docs/formats.md describes it. */
#ifndef JMC_PLAY_FORMATIONS_H
#define JMC_PLAY_FORMATIONS_H

#include "core/piece.h"

#define FORMATIONS_FILE "FORMS"
/* With the version. */
#define FORMATIONS_MAGIC "JMF\1"

enum { KEPT_FORMATIONS = 9, FORMATION_NAME_SIZE = 17 };

/* A place that is not in use is all zeros. */
typedef struct {
    char name[FORMATION_NAME_SIZE]; /* padded with zeros */
    PieceType types[ARMY_SIZE];
} NamedFormation;

typedef struct {
    char magic[sizeof FORMATIONS_MAGIC - 1];
    NamedFormation kept[KEPT_FORMATIONS];
} Formations;

#endif
