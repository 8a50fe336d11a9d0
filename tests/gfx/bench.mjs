// Prints the figures that docs/graphics.md defines.

import { timeFullGame } from "./full_game.mjs";
import { startGame, timeOpening } from "./handover.mjs";
import { blitCycles, frameCycles, patternCycles, shellCycles } from "./measure.mjs";
import { watchGlide } from "./monitor.mjs";
import { Probe } from "./probe.mjs";
import { tour } from "./tour.mjs";

/** These take none of the engine's short cuts. */
const STRIPES = 0x55;

const beeb = await startGame();
const turns = timeOpening(beeb);
console.log("handover_cycles", Math.max(...turns.map(({ move }) => move.hidden)));
console.log("reveal_cycles", Math.max(...turns.map(({ reveal }) => reveal.rest)));
console.log("draw_24x22_cycles", shellCycles(beeb));
console.log("draw_24x22_stripes_cycles", patternCycles(beeb, STRIPES));
console.log("blit_cycles", blitCycles(beeb));

const probe = await Probe.start({ drawing: true });
let [worstFrame, dropped] = [0, 0];
for (const { frames, glide, settle } of tour(probe)) {
    dropped += watchGlide(probe, frames, () => {
        worstFrame = Math.max(worstFrame, frameCycles(probe, glide));
    }).dropped;
    settle();
}
const full = await timeFullGame();
console.log("frame_cycles", worstFrame);
console.log("full_frame_cycles", full.worst);
console.log("dropped_frames", dropped + full.dropped);
