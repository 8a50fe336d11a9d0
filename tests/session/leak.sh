#!/bin/sh
# A front end that reaches for both armies does not compile, and one that asks for a view does.
set -eu

folders='term/words term/device term/widgets term/board term/screens term/line'
errors=$(mktemp)
cd "$JMC_BUILDDIR"
trap 'for folder in $folders; do rm -f "$folder"/leak.* "$folder"/.deps/leak.*; done; rm "$errors"' EXIT

# By the build's own rule for the folder, with the source that is on standard input.
compiles_in() {
    rm -f "$1/leak.o" "$1"/.deps/leak.*
    cat >"$1/leak.c"
    MAKEFLAGS='' "${MAKE:-make}" -s "$1/leak.o" >"$errors" 2>&1
}

refuses() {
    if compiles_in "$1" || ! grep -qE "$2" "$errors"; then
        echo "$1 should have refused this, saying '$2':" >&2
        cat "$1/leak.c" "$errors" >&2
        exit 1
    fi
}

peek() {
    printf '#include "session/session.h"\nPiece peek(const Session *session);\n'
    printf 'Piece peek(const Session *session) { return %s.board[0]; }\n' "$1"
}

if ! peek 'session_status(session)->seen' | compiles_in term/screens; then
    cat "$errors" >&2
    exit 1
fi
peek 'session->record.now.truth' | refuses term/screens incomplete
echo '#include "session/state.h"' | refuses term/screens 'front end'
echo '#include "record/record_file.h"' | refuses term/screens 'front end'
for folder in $folders; do
    echo '#include "core/game.h"' | refuses "$folder" 'front end'
done
