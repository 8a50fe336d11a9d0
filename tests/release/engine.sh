#!/bin/sh
# An engine that plays either side of one short game, in which every kind of outcome happens.
# Usage: engine.sh [PLY]. Given PLY, it thinks for ever once that many moves have been made.
# It appends what it is told to the file that HEARD names.

stall=${1-}
while read -r word side rest; do
    echo "$word${side:+ $side}${rest:+ $rest}" >>"${HEARD:-/dev/null}"
    case $word in
    jmc) printf 'name Script\nready\n' ;;
    game)
        set -- b4-b5 d5-d4 b5-b6 e5-e4 b6-b7 b8-b7 b7-b8 a5-b5 b8-c8
        plies=0
        if [ "$side" = red ]; then
            echo formation cap gen tnk pln mjg lt1 eng tnk lt2 ltg col pln \
                lt1 cav flg spy ltc eng lt2 maj min min cap
        else
            echo formation cap ltg pln tnk mjg lt1 eng tnk lt2 gen col pln \
                lt1 cav flg spy ltc eng min maj cap lt2 min
        fi
        ;;
    moved)
        shift
        plies=$((plies + 1))
        ;;
    go) [ "$plies" = "$stall" ] || echo "move $1" ;;
    quit) exit ;;
    esac
done
