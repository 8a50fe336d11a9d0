// Face-up glides in every direction, by both sides: along the top and bottom ranks, into, out of
// and through the headquarters, over a bridge, the river and other pieces, and into battle.

import { run, splitScreens } from "./probe.mjs";

const MOVES = [
    "a1-f1", "f8-a8", "f1-e1", "a8-b8", "e1-a1", "b8-f8", "c2-c8", "d7-c1", "c8-d2", "c1-c7",
    "b4-b5 won", "e5-e4 both",
];

const RECORD = `jmc 1
position
  .     .     .     .     b:eng
  b:gen .     .     b:pln .     .
  .     .     b:cav b:spy .     .
  .     b:cap .     .     b:maj .
  .     r:tnk .     .     r:maj .
  .     .     r:min r:flg .     .
  .     .     r:pln .     .     r:gen
  r:eng .     .     .     .
moves
${MOVES.join("\n")}
`;

const TYPES = "gen ltg mjg pln tnk col ltc maj cap lt1 lt2 cav eng spy min flg".split(" ");
const OUTCOMES = [undefined, "won", "lost", "both"];
const MARKS = { r: 0x40, b: 0x80 };
const [PHASE_PLAY, VIEWER_ALL, NO_SQUARE] = [1, 3, 0xff];

const jmc = (command, ply, ...options) =>
    run(process.env.JMC, [command, "-", "--ply", ply, "--view", "all", ...options], RECORD);

const square = (name) => (name[1] - 1) * 8 + "abcdef".indexOf(name[0]);

/** The bytes of a View, after so many moves. */
function view(ply) {
    const board = new Array(64).fill(0);
    const ranks = jmc("show", ply, "--plain").toString().trim().split("\n").reverse();
    ranks.forEach((line, rank) => {
        const cells = line.trim().split(/ +/);
        cells.splice(3, 0, ...(cells.length < 6 ? ["."] : []));
        cells.forEach((cell, file) => {
            const [side, type] = cell.split(":");
            board[rank * 8 + file] = type ? MARKS[side] | TYPES.indexOf(type) : 0;
        });
    });
    const [from, to, outcome] = MOVES[ply - 1]?.split(/[- ]/) ?? [];
    const last = from ? [square(from), square(to)] : [NO_SQUARE, NO_SQUARE];
    const [rules, turn, quiet, winner, reason] = [0, ply % 2, 0, 0, 0];
    last.push(OUTCOMES.indexOf(outcome));
    return [...board, rules, PHASE_PLAY, turn, quiet, ...last, winner, reason, VIEWER_ALL];
}

/** Yields each move, with the preview's frames and the functions that play it on the probe. */
export function* tour(probe) {
    probe.write("_view", view(0));
    probe.perform("two_players_show");
    for (const [index, name] of MOVES.entries()) {
        const screens = splitScreens(jmc("shot", index + 1, "--animate", "--raw", "-o", "-"));
        probe.write("_view", view(index + 1));
        yield {
            name,
            frames: screens.slice(1, -1),
            atRest: screens.at(-1),
            glide: () => probe.perform("screen_move"),
            settle: () => probe.perform("two_players_draw"),
        };
    }
}
