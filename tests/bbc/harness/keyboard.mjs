// Key scripts, in the words that "jmc shot --keys" reads.

import { BBC } from "jsbeeb/src/utils.js";

const SYMBOLS = {
    ",": [BBC.COMMA],
    ".": [BBC.PERIOD],
    ":": [BBC.COLON_STAR],
    "$": [BBC.SHIFT, BBC.K4],
    "/": [BBC.SLASH],
    "?": [BBC.SHIFT, BBC.SLASH],
    "*": [BBC.SHIFT, BBC.COLON_STAR],
    "!": [BBC.SHIFT, BBC.K1],
};

/** Splits "z b4 return" into words. A square stands for its two keys. */
export function words(script) {
    const all = Array.isArray(script) ? script : script.split(/\s+/).filter(Boolean);
    return all.flatMap((word) => (/^[a-f][1-8]$/i.test(word) ? [...word] : [word]));
}

/** The places in the keyboard's matrix that a word presses. CAPS LOCK decides a letter's case. */
export function switchesFor(word) {
    const switches = SYMBOLS[word] ?? [BBC[/^\d$/.test(word) ? `K${word}` : word.toUpperCase()]];
    if (!switches[0]) {
        throw new Error(`the BBC has no key "${word}"`);
    }
    return switches;
}
