// The programs that the build has linked, and their labels.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export const BUILD = process.env.JMC_BUILDDIR;
export const DISC = join(BUILD, "jmc.ssd");
export const BOOT = 0x3800;
/** Every program is entered here, and then moves itself into place. */
export const ENTRY = 0x3a00;

const FOLDER = join(BUILD, "6502", "disc");

/** The labels in a file written by "ld65 -Ln". C's names begin with an underscore. */
export function readLabels(path) {
    const lines = readFileSync(path, "utf8").matchAll(/^al ([0-9A-F]+) \.(\S+)$/gm);
    return new Map([...lines].map(([, address, name]) => [name, parseInt(address, 16)]));
}

/** A program's file, and the address at which it loads. */
export function readProgram(file) {
    const load = parseInt(readFileSync(join(FOLDER, `${file}.load`), "utf8"), 16);
    return { load, image: readFileSync(join(FOLDER, file)) };
}

/**
 * The program that has just been loaded, as { name, edition, labels }, if there is one.
 * The name is the file's, less the F that marks the full edition.
 */
export function identify(ram) {
    for (const entry of readdirSync(FOLDER).filter((name) => name.endsWith(".load"))) {
        const file = entry.replace(".load", "");
        const { load, image } = readProgram(file);
        if (image.equals(ram.subarray(load, load + image.length))) {
            const labels = readLabels(join(FOLDER, `${file}.labels`));
            const edition = file.startsWith("F") ? "full" : "32k";
            return { name: file.replace(/^F/, ""), edition, labels };
        }
    }
    return undefined;
}
