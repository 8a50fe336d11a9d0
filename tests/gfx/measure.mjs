// The figures that docs/graphics.md defines, in emulated Model B cycles.

import { SCREEN } from "../bbc/harness/display.mjs";

const PENS = [0, 1, 2, 3, 0x80, 0x81, 0x82, 0x83];
const SHELL = { top: 1, rows: 22 };
const [OSBYTE, WAIT_FOR_SYNC, OPCODE_RTI] = [0xfff4, 19, 0x40];

const littleEndian = (word) => [word & 0xff, word >> 8];

/**
 * Calls an assembly routine of a program at rest, with interrupts off, and returns the cycles that
 * it took. `stacked` is the bytes of the arguments before the last.
 */
function time(beeb, label, stacked, last) {
    const { cpu, cycles } = beeb;
    const top = beeb.read("sp", 2).readUInt16LE() - stacked.length;
    beeb.write(top, stacked);
    beeb.write("sp", littleEndian(top));
    for (const byte of littleEndian(beeb.address("key_idle") - 1).reverse()) {
        cpu.push(byte);
    }
    [cpu.a, cpu.pc, cpu.p.i] = [last, beeb.address(label), true];
    beeb.rest();
    cpu.p.i = false;
    return beeb.cycles - cycles;
}

/** The slowest way of drawing the sprite at an address: any offset and colour, either way up. */
function slowestDraw(beeb, sprite) {
    const times = [0, 1, 2, 3].flatMap((offset) => {
        time(beeb, "_gfx_window", littleEndian(offset), 0);
        return PENS.map((pen) => time(beeb, "_gfx_draw", littleEndian(sprite), pen));
    });
    return Math.max(...times);
}

/** The slower of a piece's two 24x22 bitmaps. */
export function shellCycles(beeb) {
    const labels = ["_art_shell", "_art_inlay"];
    return Math.max(...labels.map((label) => slowestDraw(beeb, beeb.address(label))));
}

/** A 24x22 bitmap whose bytes are all `bits`. It is put in screen memory. */
export function patternCycles(beeb, bits) {
    beeb.write(SCREEN.address, [SHELL.top, SHELL.rows, ...Array(3 * SHELL.rows).fill(bits)]);
    return slowestDraw(beeb, SCREEN.address);
}

/** All seven bytes of each line, to a window that lies across four rows of the screen. */
export function blitCycles(beeb) {
    time(beeb, "_gfx_window", littleEndian(1), 1);
    return time(beeb, "_gfx_blit", [], 0);
}

/**
 * The most that the program did between one wait for the beam and the next, from the first
 * frame that `action` showed. The MOS's interrupts, which come whatever the program does, are left out.
 */
export function frameCycles(beeb, action) {
    const { cpu } = beeb;
    const interrupt = cpu.peekmem(0xfffe) | (cpu.peekmem(0xffff) << 8);
    let [worst, work, then] = [0, undefined, beeb.cycles];
    const firstFrame = beeb.address("wait_for_sync");
    let started = false;
    let interrupted = false;
    let leaving = false;
    let waitDepth = -1;
    const hook = cpu.debugInstruction.add((pc, opcode) => {
        if (work !== undefined && !interrupted && waitDepth < 0) {
            work += beeb.cycles - then;
        }
        then = beeb.cycles;
        interrupted = pc === interrupt || (interrupted && !leaving);
        leaving = opcode === OPCODE_RTI;
        started ||= pc === firstFrame && beeb.isOurs(pc);
        if (started && pc === OSBYTE && cpu.a === WAIT_FOR_SYNC && !interrupted) {
            worst = Math.max(worst, work ?? 0);
            [work, waitDepth] = [0, cpu.s];
        } else if (cpu.s > waitDepth) {
            waitDepth = -1;
        }
    });
    action();
    hook.remove();
    return worst;
}
