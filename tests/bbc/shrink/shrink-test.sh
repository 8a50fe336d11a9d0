#!/bin/sh
# shrink must not change what a program does, must make it smaller, and must refuse the C that it
# cannot handle. Each program is compared with the same source built for the host.
set -eu

here=$JMC_SRCDIR/tests/bbc/shrink
built=$JMC_BUILDDIR/6502
shrink=$JMC_BUILDDIR/src/tools/shrink/shrink
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

fail() {
    echo "$*" >&2
    exit 1
}

# Usage: runs_alike NAME [MODULE]..., with paths under 6502/ and no suffixes.
runs_alike() {
    name=$1
    "$JMC_BUILDDIR/tests/bbc/shrink/$name" >expected
    [ "$(sort -u expected | wc -l)" -gt 20 ] || fail "$name prints too little to judge by"

    shift
    for module in "tests/bbc/shrink/$name" "$@"; do
        cp "$built/$module.asm" "$built/$module.o" .
    done
    ld65 -C "$here/sim65.cfg" -o plain ./*.o sim6502.lib
    ca65 -o clear.obj "$here/clear.s"
    for room in 0 120; do
        "$shrink" --keep _main --pops _write=4 --room "ZEROPAGE=$room" ./*.asm >small.s
        ca65 -o small.obj small.s
        ld65 -C "$here/sim65.cfg" -o small small.obj clear.obj sim6502.lib
        sim65 -x 1000000000 small >actual
        cmp actual expected || fail "$name behaves differently once shrunk"
    done
    [ "$(wc -c <small)" -lt "$(wc -c <plain)" ] || fail "$name is no smaller"
    rm ./*.asm ./*.o
}

# Usage: refuses MESSAGE SOURCE
refuses() {
    echo "$2" >bad.c
    cc65 -t none -O -Cl bad.c
    if "$shrink" --keep _main bad.s >/dev/null 2>error; then
        fail "accepted: $2"
    fi
    grep -q "$1" error || fail "for $2: $(cat error)"
}

runs_alike corners
runs_alike games src/ai/easy src/ai/easy_formation src/ai/easy_memory src/core/battle \
    src/core/board src/core/game src/core/moves src/core/piece src/core/position src/core/random \
    src/core/setup src/core/stock src/core/view src/play/arrange src/play/hotseat src/play/save \
    src/play/scoresheet src/play/scoresheet_check src/play/seat

refuses recursive 'char f(char n) { return n ? f(n - 1) + 1 : 0; } void main(void) { f(3); }'
refuses 'address of the function' 'void f(void) {} void (*p)(void); void main(void) { p = f; }'
refuses 'does not list' 'long n; void main(void) { n *= n; }'
refuses 'with --pops' 'void routine(char, char); void main(void) { routine(1, 2); }'
refuses '_f ' 'char *p; void f(char n) { p = &n; } void main(void) { f(1); }'
