#!/bin/sh
# Runs a test under Node.js, or says what is missing and skips it. All but a *.host.mjs need an
# emulator. With JMC_REQUIRE_ALL set, as "./quickstart test" does, a skip is a failure.

missing() {
    echo "$1" >&2
    [ -z "${JMC_REQUIRE_ALL-}" ] || exit 1
    exit 77
}

command -v node >/dev/null || missing "needs Node.js"
case $1 in *.host.mjs) exec node "$@" ;; esac
[ "$JMC_HAVE_CC65" = yes ] || missing "needs cc65"
[ -d "$JMC_SRCDIR/tests/node_modules/jsbeeb" ] || missing 'needs the emulators: run "npm ci" in tests'
exec node "$@"
