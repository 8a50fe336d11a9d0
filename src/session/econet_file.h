/* Which file an Econet game is kept in. */
#ifndef JMC_SESSION_ECONET_FILE_H
#define JMC_SESSION_ECONET_FILE_H

#include "net/udp/address.h"
#include "session/econet.h"
#include "session/state.h"

/* Opens the file that the request names, or else a game in the library that the same request began
 * and did not finish, or else a new one. `host` is where a guest is joining. */
bool econet_file_open(Session *session, const EconetRequest *request, const Address *host,
                      Error *error);

bool econet_file_open_new(Session *session, Rules rules, Error *error);

/* Marks whether a host's game was left on purpose. It changes no other kind. */
void econet_file_set_aside(Session *session, bool aside);

#endif
