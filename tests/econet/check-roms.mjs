// Tries each network ROM under a folder, and prints a line for each. `make check-roms` runs it.
//
//     check-roms.mjs FOLDER

import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";

import { faultOf } from "./roms.mjs";

function romsUnder(folder) {
    return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
        const path = join(folder, entry.name);
        return entry.isDirectory() ? romsUnder(path) : path.endsWith(".rom") ? [path] : [];
    });
}

function stop(message) {
    console.error(`check-roms: ${message}`);
    process.exit(2);
}

const folder = process.argv[2] || stop("name a folder of ROMs: make check-roms ROMS=DIR");
let paths;
try {
    paths = romsUnder(folder).sort();
} catch (error) {
    stop(error.message);
}
if (paths.length === 0) {
    stop(`${folder} has no *.rom file`);
}
for (const path of paths) {
    const fault = await Promise.resolve(path)
        .then((file) => faultOf(readFileSync(file)))
        .catch((error) => error.message);
    console.log(basename(path), fault ? `failed: ${fault}` : "ok");
    process.exitCode ||= fault ? 1 : 0;
}
