// Emulating a disc's every bit takes much of a test's time, and most tests are not about that.

import { filesOn } from "./images.mjs";

export const OSFILE = 0xffdd;

const [LOAD, INFO] = [0xff, 5];
const LONGEST_NAME = 8;

/** On entry to OSFILE: if it is to load a program, does so, and leaves it a harmless question. */
export function loadAtOnce(beeb) {
    const { cpu } = beeb;
    const address = beeb.read(cpu.x + 256 * cpu.y, 2).readUInt16LE();
    const [name] = beeb.read(address, LONGEST_NAME).toString("latin1").split("\r");
    const program = filesOn().find((file) => file.name === name);
    if (cpu.a === LOAD && program) {
        beeb.write(program.load & 0xffff, program.data);
        cpu.a = INFO;
    }
}
