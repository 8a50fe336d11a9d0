#!/bin/sh
# Runs the "$" lines of commands.txt, and requires the transcript that release 1.0.0 gave.
#
# A failure is pinned by its status and by the file and line that it names, not by its wording.
set -eu

pins=$JMC_SRCDIR/tests/release
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
cp "$pins"/files/* "$pins/engine.sh" .
cp -R "$JMC_SRCDIR/tests/vectors/bad" .
chmod -R u+w .
export LC_ALL=C XDG_DATA_HOME="$scratch/data"

jmc() {
    "$JMC" "$@"
}

# Prints each of the words that a command's help does not offer.
help_lacks() {
    help=$(jmc "$1" --help) || return
    shift
    for word in "$@"; do
        echo "$help" | grep -qwe "$word" || echo "$word"
    done
}

# The width and height of a PNG, as the bytes of its header.
png_size() {
    od -An -tu1 -j16 -N8 "$1" | xargs
}

while IFS= read -r line; do
    case $line in
    '# '*) printf '%s\n' "$line" ;;
    '$ '*)
        printf '%s\n' "$line"
        status=0
        (eval "${line#??}") </dev/null 2>errors || status=$?
        [ ! -s errors ] || sed -n '1s/^\([^ :]*:[0-9][0-9]*:\)\{0,1\}.*/[error]\1/p' errors
        [ $status = 0 ] || echo "[status $status]"
        ;;
    esac
done <"$pins/commands.txt" >transcript

diff -u "$pins/commands.txt" transcript
