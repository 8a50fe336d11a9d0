#!/bin/sh
# Fits the search's model from nothing. Usage: fit.sh TUNE FOLDER [MOST-GAMES]
#
# Each step leaves a model in FOLDER, and the last is search.weights. A second run goes on from the
# steps that it finds there. MOST-GAMES cuts every step short, to try the recipe quickly.
set -eu

tune=$(cd "$(dirname "${1:?the tuner}")" && pwd)/$(basename "$1")
most=${3:-}
mkdir -p "${2:?a folder}"
cd "$2"

# step MODEL GAMES RATE SEED [OPTION...]
step() {
    model=$1 games=${most:-$2} rate=$3 seed=$4
    shift 4
    [ ! -e "$model" ] || return 0
    echo "Fitting $model" >&2
    "$tune" -g "$games" -r "$rate" -s "$seed" "$@" "$model"
}

step grounded 2000000 0.015 1
step defended 600000 0.008 2 -f grounded -d
step response1 500000 0.02 3 -a defended
step answered 300000 0.008 4 -f defended -w response1
step disguised 600000 0.012 5 -f answered -v
step polished 2000000 0.008 6 -f disguised -p
step response2 520000 0.02 77 -a polished

# New formations open new lines of attack, so each fit of them is raided, and then practised.
step setup1 120000 0.06 8 -f polished -u
step raid1 150000 0.02 9 -q setup1
set -- -w response2 -w raid1
step practice1 200000 0.01 10 -f setup1 -k "$@"

step setup2 120000 0.06 11 -f practice1 -u "$@"
step raid2 150000 0.02 12 -q setup2
set -- "$@" -w raid2
step practice2 150000 0.01 13 -f setup2 -k "$@"

# By now a raid from nothing wins too seldom to learn, so the earlier ones adapt.
step setup3 120000 0.06 14 -f practice2 -u "$@"
step raid3 60000 0.02 15 -f raid1 -q setup3
step raid4 60000 0.02 16 -f raid2 -q setup3
set -- "$@" -w raid3 -w raid4
step practice3 250000 0.008 17 -f setup3 -k "$@"

step setup4 160000 0.05 18 -f practice3 -u "$@"
step raid5 60000 0.02 19 -f raid3 -q setup4
step raid6 60000 0.02 20 -f raid4 -q setup4
# The one patient rival is named three times, lest the raids crowd it out.
set -- -w response2 -w response2 -w response2 -w raid2 -w raid3 -w raid4 -w raid5 -w raid6
step practice4 700000 0.007 21 -f setup4 -k "$@"

# An answer to one best response only moves the weakness, so it answers a growing pool of them.
step response3 920000 0.02 4242 -a practice4
step answered3 300000 0.008 23 -f practice4 -k -w response3
step response4 300000 0.02 555 -a answered3
set -- -w response3 -w response4
step round1 100000 0.006 24 -f practice4 -k "$@"

# respond ROUND: a response that starts as a copy of the model needs few games.
respond() {
    step "copy$1" 100000 0.02 $((23 + 2 * $1)) -f "round$1" -a "round$1"
}

for round in 1 2 3 4 5 6; do
    respond "$round"
    set -- "$@" -w "copy$round"
    step "round$((round + 1))" 100000 0.006 $((24 + 2 * round)) -f "round$round" -k "$@"
done
respond 7
# The tuner takes eight rivals, so the oldest copy leaves the pool.
set -- -w response3 -w response4 -w copy2 -w copy3 -w copy4 -w copy5 -w copy6 -w copy7
step search.weights 200000 0.005 38 -f round7 -k "$@"
