#!/bin/sh
# Plays the matches in docs/computer.md, from the build folder, and prints a line for each.
#
# GAMES and SEED choose the games, and NODES is hard's effort. ROWS is a pattern for the names of the
# rows wanted. JMC_RELEASE_BUILD is the build folder of release 1.0.0, for its row.
set -eu

: "${GAMES:=400}" "${SEED:=1000}" "${NODES:=90000}" "${ROWS:=*}"

# row NAME PLAYER OPPONENT [OPTION...]
row() {
    name=$1
    shift
    # shellcheck disable=SC2254 # ROWS is meant as a pattern
    case $name in
    $ROWS) ;;
    *) return 0 ;;
    esac
    report=$(./jmc match "$@" --games "$GAMES" --seed "$SEED" --threads 1)
    printf '%s %s\n' "$name" "$(printf '%s\n' "$report" | paste -s -d ' ' -)"
}

hard="cmd:./jmc engine --level hard --threads 1 --nodes"

row easy-v-random easy random
row bbc-v-easy bbc easy
row normal-v-bbc normal bbc
row hard-v-normal hard "cmd:./jmc engine --level normal --nodes 500" --nodes "$NODES"
row hard-v-easy hard easy --nodes "$NODES"
for style in rush-file rush-reverse rush-convoy rush-switch rush-pincer rush-air rush fortress raid; do
    row "hard-v-$style" hard "cmd:src/tools/sparring/spar $style" --nodes "$NODES"
done
row hard-v-itself hard "$hard 4000" --nodes 40000
if [ -n "${JMC_RELEASE_BUILD:-}" ]; then
    # It searches about half as many nodes in the same time.
    row hard-v-release hard \
        "cmd:$JMC_RELEASE_BUILD/jmc engine --level hard --threads 1 --nodes $((NODES * 47 / 100))" \
        --nodes "$NODES"
fi
