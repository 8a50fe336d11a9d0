#!/bin/sh
# Every message that a screen can show is in the Japanese catalogue, and the catalogue has no others.
set -eu

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$JMC_SRCDIR"

find term -name '*.c' | LC_ALL=C sort |
    xgettext --from-code=UTF-8 --keyword=_ --keyword=N_ --keyword=NC_:1c,2 \
        --files-from=- --output="$work/jmc.pot"
msgcmp term/po/ja.po "$work/jmc.pot"

msgmerge --quiet --no-fuzzy-matching term/po/ja.po "$work/jmc.pot" >"$work/merged.po"
if grep '^#~ msgid' "$work/merged.po"; then
    echo "term/po/ja.po translates the messages above, which no source has" >&2
    exit 1
fi

# Some terminals draw these two cells wide, and others one. Only a sign is placed so that it is safe.
if sed '/^msgctxt "sign"/,/^$/s/.*//' term/po/ja.po |
    LC_ALL=C.UTF-8 grep -nP '[\x{80}-\x{2FFF}\x{FF61}-\x{FF9F}]'; then
    echo "term/po/ja.po has half-width kana or characters of ambiguous width on the lines above" >&2
    exit 1
fi
