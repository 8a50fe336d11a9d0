// Reads the words on a machine's screen, by matching its pixels against the program's own font.

import { SECOND } from "../bbc/harness/beeb.mjs";
import { SCREEN } from "../bbc/harness/display.mjs";

const COLUMNS = 40;
const ROWS = 28;
const COLOURS = 4;
const GLYPH_ROWS = 6;
const FIRST = " ".charCodeAt(0);
const LAST = "Z".charCodeAt(0);

function glyphsOf(beeb) {
    const glyphs = new Map();
    for (let code = LAST; code >= FIRST; code--) {
        const rows = beeb.read(beeb.address("_art_font") + (code - FIRST) * GLYPH_ROWS, GLYPH_ROWS);
        glyphs.set(rows.join(), String.fromCharCode(code));
    }
    return glyphs;
}

/** The pixels of a character's cell that differ from its blank top line. */
function inkOf(cell) {
    const inked = (byte) => ((byte ^ cell[0]) | ((byte ^ cell[0]) >> 4)) & 0x0f;
    const line = (y) => (inked(cell[y]) << 4) | inked(cell[y + 8]);
    return Array.from({ length: GLYPH_ROWS }, (_, row) => line(row + 1));
}

function textOf(beeb) {
    const glyphs = glyphsOf(beeb);
    const screen = beeb.screen();
    let text = "";
    for (let cell = 0; cell < ROWS * COLUMNS; cell++) {
        text += glyphs.get(inkOf(screen.subarray(16 * cell)).join()) ?? " ";
        text += cell % COLUMNS === COLUMNS - 1 ? "\n" : "";
    }
    return text;
}

/** A pattern for the columns of a letter of the full edition, in either case, less blank ones. */
function letterPattern(beeb, letter) {
    const columnsOf = (character) => {
        const entry = beeb.address("_art_letter_starts") + character.charCodeAt(0) - FIRST;
        const [start, end] = beeb.read(entry, 2);
        const columns = beeb.read(beeb.address("_art_letters") + 2 * start, 2 * (end - start));
        return [...columns].filter(Boolean).map((column) => `,${column}`).join("");
    };
    return `(${columnsOf(letter.toUpperCase())}|${columnsOf(letter.toLowerCase())})`;
}

function colourAt(screen, x, y) {
    const byte = screen[(y >> 3) * 16 * COLUMNS + (x >> 2) * 8 + (y & 7)] << (x & 3);
    return ((byte >> 6) & 2) | ((byte >> 3) & 1);
}

/** The full edition's letters may be on any line, on any paper, and doubled in size. */
function showsLetters(beeb, words) {
    const letters = [...words.replaceAll(" ", "")].map((letter) => letterPattern(beeb, letter));
    const pattern = new RegExp(letters.join(""));
    const screen = beeb.screen();
    for (const [scale, top] of [[1, 0], [2, 0], [2, 1]]) {
        for (let paper = 0; paper < COLOURS; paper++) {
            const columns = new Uint8Array(SCREEN.width / scale);
            for (let y = top; y < SCREEN.height; y += scale) {
                for (let x = 0; x < columns.length; x++) {
                    columns[x] = (columns[x] << 1) | (colourAt(screen, x * scale, y) !== paper);
                }
                // A line of text always has some paper in it.
                if (columns.includes(0) && pattern.test(`,${columns.filter(Boolean).join()}`)) {
                    return true;
                }
            }
        }
    }
    return false;
}

export function shows(beeb, words) {
    const isFull = beeb.program.edition === "full";
    return isFull ? showsLetters(beeb, words) : textOf(beeb).includes(words);
}

export function waitForText(beeb, words, seconds = 20) {
    for (const end = beeb.cycles + seconds * SECOND; !shows(beeb, words); beeb.run(SECOND / 10)) {
        if (beeb.cycles > end) {
            const text = beeb.program.edition === "full" ? "" : textOf(beeb);
            throw new Error(`no "${words}" in ${seconds} emulated seconds\n${text}`);
        }
    }
    beeb.rest();
}
