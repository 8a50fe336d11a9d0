/* The one header that knows which machine portable code is built for.
 *
 * The host runs many games at once, so it passes its state by pointer. The 6502 has one game, and
 * code that reaches it at a fixed address is far smaller. Portable code is written with pointers,
 * and on the 6502 these macros drop the argument and leave a global of the same name:
 *
 *     FIXED(Game, game);                                 in the header
 *     FIXED_STORAGE(Game, game);                         in one source file
 *     void game_end(WITH(Game *game, Reason reason));    called as game_end(WITH(game, reason))
 *     void game_judge(TAKES(Game *game));                called as game_judge(ONLY(game))
 *
 * Host-only code calls the same functions plainly: game_end(&mine, reason).
 *
 * There is one BBC screen even on the host, so its code may name what it shows instead of taking it
 * as arguments. SINGLE(View, view) declares the FIXED one on the 6502, and another on the host.
 */
#ifndef JMC_CORE_PLATFORM_H
#define JMC_CORE_PLATFORM_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __CC65__

/* An array of one, so that `name->field` compiles to an absolute address. */
#define FIXED(type, name) extern type name[1]
#define FIXED_STORAGE(type, name) type name[1]
#define WITH(state, ...) __VA_ARGS__
#define TAKES(...) void
#define ONLY(...)
#define SINGLE(type, name) FIXED(type, name)
#define SINGLE_STORAGE(type, name) FIXED(type, name)

#else

#define FIXED(type, name) struct name##_is_passed_by_pointer
#define FIXED_STORAGE(type, name) FIXED(type, name)
#define WITH(state, ...) state, __VA_ARGS__
#define TAKES(...) __VA_ARGS__
#define ONLY(...) __VA_ARGS__
/* NOLINTBEGIN(bugprone-macro-parentheses): a type cannot be in them */
#define SINGLE(type, name)                                                                         \
    extern type single_##name;                                                                     \
    static type *const name = &single_##name
/* NOLINTEND(bugprone-macro-parentheses) */
#define SINGLE_STORAGE(type, name) type single_##name

#endif

#endif
