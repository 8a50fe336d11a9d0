// Judges a glide from the picture that the emulated monitor displays.

import { SCREEN } from "../bbc/harness/display.mjs";
import { filmMemory } from "./probe.mjs";

/** What a monitor should make of screen memory, as RGB bytes. */
function pictureOf(screen) {
    const rgb = Buffer.alloc(SCREEN.width * SCREEN.height * 3);
    for (let y = 0, at = 0; y < SCREEN.height; y++) {
        for (let x = 0; x < SCREEN.width; x++) {
            const bits = screen[(y >> 3) * 640 + (x >> 2) * 8 + (y & 7)] << (x & 3);
            const red = bits & 0x08 ? 0xff : 0;
            const blue = bits & 0x80 ? 0xff : 0;
            rgb[at++] = red;
            rgb[at++] = red & blue;
            rgb[at++] = blue;
        }
    }
    return rgb;
}

/**
 * Plays a glide, and counts the frames in which the monitor did not show exactly the next of the
 * preview's: the piece stood still, tore or flickered. Also returns screen memory in each frame.
 * With no `frames`, the monitor is held to that, up to the last frame, which a game draws over.
 */
export function watchGlide(beeb, frames, glide) {
    const shown = [];
    let synced = false;
    let started = false;
    let beforeLast = 0;
    const watches = [
        beeb.watch("wait_for_sync", () => (synced = true)),
        beeb.watch("each_line", () => {
            if (synced) {
                [synced, started, beforeLast] = [false, true, shown.length];
            }
        }),
    ];
    beeb.display.onFrame = () => started && shown.push(beeb.display.picture());
    const memory = filmMemory(beeb, glide);
    // The last blit's frame is handed over at the next sync, after the glide has ended.
    for (const count = shown.length; started && shown.length === count; ) {
        beeb.execute(1000);
    }
    beeb.display.onFrame = () => {};
    watches.forEach((watch) => watch.remove());
    beeb.rest();

    let next = 0;
    const expected = (frames ?? memory.slice(0, -1)).map(pictureOf);
    const wrong = (frames ? shown : shown.slice(0, beforeLast)).filter((picture) => {
        const found = expected.findIndex((frame, index) => index >= next && frame.equals(picture));
        const right = found === next;
        next = Math.max(next, found + 1);
        return !right;
    });
    return { dropped: wrong.length + expected.length - next, memory };
}
