// How long the disc's computer players take, in emulated cycles, against a random mover.

import { Beeb } from "./harness/beeb.mjs";
import { OVER, pickUpAtRandom, position, seeded } from "./harness/game.mjs";
import { SoloGame } from "./harness/solo.mjs";

const GAMES = 4;

async function easyDelays(seed, below) {
    const solo = await SoloGame.start(seed);
    while (!solo.over) {
        solo.playTurn(below);
    }
    return solo.delays;
}

async function bbcDelays(seed, below) {
    const beeb = await Beeb.boot({ edition: "full", model: "B-DFS1.2" });
    beeb.type("e 2 g");
    beeb.press("y");
    beeb.runTo("_prepare");
    beeb.write("_handover", new Uint8Array(Uint32Array.of(seed).buffer));
    beeb.rest();

    const delays = [];
    let start;
    beeb.watch("_bbc_choose", () => (start = beeb.cycles));
    beeb.watch("_full_move", () => {
        if (start !== undefined) {
            delays.push(beeb.cycles - start);
        }
        start = undefined;
    });
    while (position(beeb).phase !== OVER) {
        beeb.type(pickUpAtRandom(beeb, below));
    }
    return delays;
}

for (const [name, play] of [["solo", easyDelays], ["bbc", bbcDelays]]) {
    const delays = [];
    for (let seed = 1; seed <= GAMES; seed++) {
        delays.push(...(await play(Math.imul(seed, 0x9e3779b9), seeded(seed))));
    }
    const mean = delays.reduce((a, b) => a + b) / delays.length;
    console.log(`${name}_move_mean_cycles ${Math.round(mean)}`);
    console.log(`${name}_move_worst_cycles ${Math.max(...delays)}`);
}
