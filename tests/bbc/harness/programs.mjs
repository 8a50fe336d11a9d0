// The programs that the build has linked, and their labels.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export const BUILD = process.env.JMC_BUILDDIR;
export const DISC = join(BUILD, "jmc.ssd");
export const BOOT = 0x3800;
/** Every program is entered here, and then moves itself into place. */
export const ENTRY = 0x3a00;

/** The labels in a file written by "ld65 -Ln". C's names begin with an underscore. */
export function readLabels(path) {
    const lines = readFileSync(path, "utf8").matchAll(/^al ([0-9A-F]+) \.(\S+)$/gm);
    return new Map([...lines].map(([, address, name]) => [name, parseInt(address, 16)]));
}

/** A program's file, and the address at which it loads. Release 1.0.0 notes none. */
export function readProgram(file, build = BUILD) {
    const path = join(build, "6502", "disc", file);
    const note = `${path}.load`;
    const load = existsSync(note) ? parseInt(readFileSync(note, "utf8"), 16) : ENTRY;
    return { load, image: readFileSync(path) };
}

/**
 * The program of a build that has just been loaded, as { name, edition, labels }, if there is one.
 * The name is the file's, less the F that marks the full edition.
 */
export function identify(ram, build = BUILD) {
    const folder = join(build, "6502", "disc");
    for (const file of readdirSync(folder).filter((name) => !name.includes("."))) {
        const path = join(folder, file);
        const { load, image } = readProgram(file, build);
        if (image.equals(ram.subarray(load, load + image.length))) {
            const edition = file.startsWith("F") ? "full" : "32k";
            return { name: file.replace(/^F/, ""), edition, labels: readLabels(`${path}.labels`) };
        }
    }
    return undefined;
}
