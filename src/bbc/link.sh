#!/bin/sh
# Links one program for the disc, with all of its C passed through shrink.
#
#     link.sh OUTPUT MAP LIBRARY OBJECT...
#
# LD65, CA65, OD65 and SHRINK name the tools, and SHRINK_FLAGS has options for shrink.
# LIBRARY_OBJECTS lists the library's members. An object with a .asm beside it came from C.
# FILL lists, as SEGMENT=AREA, where shrink may put the C, in the order of choice.
# OUTPUT.free gets the number of bytes that the program leaves unused, and OUTPUT.load its address.

# The lists are meant to be split into words, and the build's file names have no spaces.
# shellcheck disable=SC2086
set -eu

output=$1
map=$2
library=$3
shift 3

compiled=
assembled=
for object; do
    [ -f "${object%.o}.asm" ] || assembled="$assembled $object"
done
for object in "$@" $LIBRARY_OBJECTS; do
    if [ -f "${object%.o}.asm" ]; then
        compiled="$compiled ${object%.o}.asm"
    else
        SHRINK_FLAGS="$SHRINK_FLAGS $($OD65 --dump-imports "$object" |
            sed -n 's/^ *Name: *"\(_[a-z].*\)"$/--keep \1/p')"
    fi
done

link_with() {
    $SHRINK $SHRINK_FLAGS "$@" $compiled >"$output.s"
    $CA65 -o "$output.o" "$output.s"
    $LD65 -C "$map" -m "$output.map" -Ln "$output.labels" -o "$output" \
        $assembled "$output.o" "$library" none.lib
}

label() {
    sed -n "s/^al \([0-9A-F]*\) \.$1\$/0x\1/p" "$output.labels" | head -n 1
}

unused() {
    echo $(($(label "__$1_START__") + $(label "__$1_SIZE__") - $(label "__$1_LAST__")))
}

# The trial shows what the assembly code leaves of each area, which the C then fills.
trap 'rm -f "$output"' EXIT
link_with --skeleton
rooms=
for pair in ZEROPAGE=ZERO $FILL; do
    rooms="$rooms --room ${pair%=*}=$(unused "${pair#*=}")"
done
link_with $rooms

free=0
for pair in ZEROPAGE=ZERO $FILL; do
    free=$((free + $(unused "${pair#*=}")))
done
echo $free >"$output.free"
printf '%04X\n' "$(label __LOAD_ADDRESS__)" >"$output.load"
trap - EXIT
