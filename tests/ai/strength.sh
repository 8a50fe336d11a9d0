#!/bin/sh
# Plays the matches in docs/computer.md, from the build folder, and prints a line for each.
#
# GAMES and SEED choose the games. NORMAL and HARD are each level's effort: give node counts to get
# the same results on any machine, however busy. ROWS is a pattern for the names of the rows wanted.
set -eu

: "${GAMES:=400}" "${SEED:=1000}" "${NORMAL:=--time 20}" "${HARD:=--time 100}" "${ROWS:=*}"

# row LEVEL EFFORT OPPONENT'S-NAME OPPONENT
row() {
    # shellcheck disable=SC2254 # ROWS is meant as a pattern
    case "$1-v-$3" in
    $ROWS) ;;
    *) return 0 ;;
    esac
    # shellcheck disable=SC2086 # an effort is an option and its value
    report=$(./jmc match "$1" "$4" --games "$GAMES" --seed "$SEED" --threads 1 $2)
    printf '%s %s\n' "$1-v-$3" "$(printf '%s\n' "$report" | paste -s -d ' ' -)"
}

row easy '' random random
row normal "$NORMAL" easy easy
row hard "$HARD" easy easy
row hard "$HARD" normal "cmd:./jmc engine --level normal $NORMAL"
for style in rush fortress raid; do
    row hard "$HARD" "$style" "cmd:src/tools/sparring/spar $style"
done
