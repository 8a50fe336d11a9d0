// The disc's files, and their copy on an ADFS disc.

import { readFileSync } from "node:fs";

import { DISC } from "./programs.mjs";

const SECTOR = 256;
const ADFS = { sectors: 80 * 16, root: 2, directorySectors: 5, entryBytes: 26 };

/** The files on a DFS image, as { name, load, exec, data }. */
export function filesOn(image = readFileSync(DISC)) {
    const count = image[SECTOR + 5] / 8;
    return Array.from({ length: count }, (_, index) => {
        const entry = 8 * (index + 1);
        const details = image.subarray(SECTOR + entry);
        const address = (at, shift) =>
            details.readUInt16LE(at) + ((details[6] >> shift & 3) === 3 ? 0xffff0000 : 0);
        const start = SECTOR * ((details[6] & 3) * 256 + details[7]);
        return {
            name: image.toString("latin1", entry, entry + 7).trim(),
            load: address(0, 2),
            exec: address(2, 6),
            data: image.subarray(start, start + details.readUInt16LE(4)),
        };
    });
}

/** Sums from the last byte to the first, with each carry going into the next addition. */
function mapChecksum(sector) {
    const add = (sum, byte) => (sum & 0xff) + (sum >> 8) + byte;
    return sector.subarray(0, SECTOR - 1).reduceRight(add, 255) & 0xff;
}

function writeDirectory(image, sector, title, entries) {
    const directory = image.subarray(sector * SECTOR, (sector + ADFS.directorySectors) * SECTOR);
    directory.write("Hugo", 1);
    directory.write("Hugo", 0x4fb);
    directory.write(`${title}\r`, 0x4cc);
    directory.writeUIntLE(ADFS.root, 0x4d6, 3);
    directory.write(`${title}\r`, 0x4d9);
    entries.sort((a, b) => (a.name < b.name ? -1 : 1));
    entries.forEach(({ name, load = 0, exec = 0, data, start }, index) => {
        const entry = directory.subarray(5 + index * ADFS.entryBytes);
        entry.write(name.padEnd(10, "\r"));
        // The top bits of the name say: readable, writable, locked, a directory.
        (data ? [0, 1] : [0, 2, 3]).forEach((attribute) => (entry[attribute] |= 0x80));
        entry.writeUInt32LE(load, 10);
        entry.writeUInt32LE(exec, 14);
        entry.writeUInt32LE(data?.length ?? ADFS.directorySectors * SECTOR, 18);
        entry.writeUIntLE(start, 22, 3);
    });
}

/** A single-sided ADFS image with the disc's files in one directory below the root. */
export function adfsImage(directory) {
    const image = Buffer.alloc(ADFS.sectors * SECTOR);
    const start = ADFS.root + ADFS.directorySectors;
    let free = start + ADFS.directorySectors;
    const entries = filesOn().map((file) => {
        const entry = { ...file, start: free };
        file.data.copy(image, free * SECTOR);
        free += Math.ceil(file.data.length / SECTOR);
        return entry;
    });
    writeDirectory(image, ADFS.root, "$", [{ name: directory, start }]);
    writeDirectory(image, start, directory, entries);

    const [starts, lengths] = [image, image.subarray(SECTOR)];
    starts.writeUIntLE(free, 0, 3);
    starts.writeUIntLE(ADFS.sectors, 0xfc, 3);
    lengths.writeUIntLE(ADFS.sectors - free, 0, 3);
    lengths[0xfe] = 3; // one run of free sectors
    [starts, lengths].forEach((sector) => (sector[0xff] = mapChecksum(sector)));
    return image;
}
