#!/bin/sh
# Plays the matches in docs/computer.md, from the build folder, and prints a line for each.
#
# GAMES and SEED choose the games. TIME is hard's milliseconds, or NODES its nodes, except on the
# ladder. ROWS is a pattern for the names of the rows wanted. Two rows need something more:
# JMC_RELEASE_BUILD is the build folder of release 1.0.0, and RESPONSE a model from `tune -a`.
set -eu

: "${GAMES:=400}" "${SEED:=1000}" "${TIME:=100}" "${ROWS:=*}"
effort=--time amount=$TIME
[ -z "${NODES:-}" ] || effort=--nodes amount=$NODES

wanted() {
    # shellcheck disable=SC2254 # ROWS is meant as a pattern
    case $1 in
    $ROWS) return 0 ;;
    *) return 1 ;;
    esac
}

# Prints how many of the first player's games were lost by ply 26.
count_early_losses() {
    for record in "$records"/*.jmc; do
        seed=$(basename "$record" .jmc)
        enemy=blue
        [ $((seed % 2)) = 0 ] || enemy=red
        ./jmc check "$record" | paste -s -d ' ' - | grep -E "^plies (1?[0-9]|2[0-6]) result $enemy" ||
            true
    done | wc -l
}

# row NAME PLAYER OPPONENT [OPTION...]
row() {
    name=$1
    shift
    wanted "$name" || return 0
    rm -f "$records"/*.jmc
    report=$(./jmc match "$@" --games "$GAMES" --seed "$SEED" --threads 1 --records "$records")
    printf '%s %s early-losses %d\n' "$name" "$(printf '%s\n' "$report" | paste -s -d ' ' -)" \
        "$(count_early_losses)"
}

# needs NAME VARIABLE VALUE
needs() {
    wanted "$1" || return 1
    [ -n "$3" ] || { echo "$1 is left out: set $2" >&2 && return 1; }
}

records=$(mktemp -d)
trap 'rm -rf "$records"' EXIT

row easy-v-random easy random
row bbc-v-easy bbc easy
row normal-v-bbc normal bbc
row hard-v-normal hard normal
row hard-v-easy hard easy "$effort" "$amount"
for style in rush-file rush-reverse rush-convoy rush-switch rush-pincer rush-air \
    storm column rush fortress raid; do
    row "hard-v-$style" hard "cmd:src/tools/sparring/spar $style" "$effort" "$amount"
done
row hard-v-itself hard "cmd:./jmc engine --level hard --threads 1 --nodes 4000" --nodes 40000
if needs hard-v-response RESPONSE "${RESPONSE:-}"; then
    row hard-v-response hard "cmd:src/tools/tune/try $RESPONSE 0" "$effort" "$amount"
fi
if needs hard-v-release JMC_RELEASE_BUILD "${JMC_RELEASE_BUILD:-}"; then
    row hard-v-release hard "cmd:$JMC_RELEASE_BUILD/jmc engine --level hard --threads 1" \
        --time "$TIME"
fi
