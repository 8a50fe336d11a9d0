/* The rules of conduct: the one place where an action changes a game, whoever took it. */
#ifndef JMC_RECORD_APPLY_H
#define JMC_RECORD_APPLY_H

#include "core/action.h"
#include "record/record.h"

/* Returns false, and changes nothing, if the action is not allowed now. A move is allowed only in
 * a record that has both armies, since no other can referee it. */
bool record_apply(Record *record, Action action);

#endif
