// The moves of a real game in the full edition, timed. Its frames cost the same for every piece.

import { Beeb } from "../bbc/harness/beeb.mjs";
import { DEALT, OPENING } from "./handover.mjs";
import { frameCycles } from "./measure.mjs";
import { watchGlide } from "./monitor.mjs";

/** Plays the first turns of an opening on a Model B, and returns its worst frame and how many it dropped. */
export async function timeFullGame(turns = OPENING.length) {
    const beeb = await Beeb.boot({ edition: "full", model: "B-DFS1.2" });
    let [worst, dropped, frames] = [0, 0, 0];
    beeb.type(`1 ${DEALT}`);
    for (const [seat, from, to] of OPENING.slice(0, turns)) {
        beeb.type(`${seat} ${from} return ${to}`);
        beeb.display.drawing = true;
        const glide = watchGlide(beeb, undefined, () => {
            worst = Math.max(worst, frameCycles(beeb, () => beeb.type("return")));
        });
        beeb.display.drawing = false;
        dropped += glide.dropped;
        frames += glide.memory.length;
    }
    return { worst, dropped, frames };
}
