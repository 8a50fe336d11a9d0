// A BBC whose drawing routines can be called one at a time, and what the preview makes of them.

import { execFileSync } from "node:child_process";

import { Beeb } from "../bbc/harness/beeb.mjs";
import { SCREEN } from "../bbc/harness/display.mjs";
import { ENTRY, identify, readProgram } from "../bbc/harness/programs.mjs";

const OFFERED = ["exercise", "two_players_show", "screen_move", "two_players_draw"];
const RETURN_ADDRESS = 2;
const MOST_OUTPUT = 1 << 28;

export class Probe extends Beeb {
    /** Boots the disc, and then runs the probe in place of the menu. */
    static async start({ file = "PROBE", ...options } = {}) {
        const probe = await this.boot(options);
        const { load, image } = readProgram(file);
        probe.write(load, image);
        probe.cpu.pc = ENTRY;
        probe.program = identify(probe.ram);
        probe.idleAddress = probe.address("key_idle");
        probe.rest();
        return probe;
    }

    /** Runs one of the C functions that probe.c offers. */
    perform(name) {
        this.type(String(OFFERED.indexOf(name) + 1));
    }
}

export function run(program, args, input) {
    return execFileSync(program, args, { input, maxBuffer: MOST_OUTPUT });
}

export function splitScreens(bytes) {
    return Array.from({ length: bytes.length / SCREEN.bytes }, (_, index) =>
        bytes.subarray(index * SCREEN.bytes, (index + 1) * SCREEN.bytes),
    );
}

/** Screen memory at the end of each routine that waited for the beam, while `action` runs. */
export function filmMemory(beeb, action) {
    const frames = [];
    let depth = -1;
    const wait = beeb.address("wait_for_sync");
    const hook = beeb.cpu.debugInstruction.add((pc) => {
        if (depth >= 0 && beeb.cpu.s > depth) {
            frames.push(beeb.screen());
            depth = -1;
        }
        if (pc === wait && beeb.isOurs(pc)) {
            depth = beeb.cpu.s + RETURN_ADDRESS;
        }
    });
    action();
    hook.remove();
    return frames;
}

/** The index of the first frame that differs, or -1. */
export function firstDifference(actual, expected) {
    const length = Math.max(actual.length, expected.length);
    return Array.from({ length }).findIndex(
        (_, index) => !actual[index] || !expected[index] || !actual[index].equals(expected[index]),
    );
}
