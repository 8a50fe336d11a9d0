// Saving, loading and deleting games, and all that a disc can do to prevent it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { Beeb, SECOND } from "./harness/beeb.mjs";
import * as game from "./harness/game.mjs";
import { assertSameScreen, discCommand, jmc, shot, VECTORS } from "./harness/host.mjs";
import { DISC } from "./harness/programs.mjs";

const OPENING = `${game.SKIP_SETUP} z ${game.moveKeys("b4-b5")}`;
const RECORD = readFileSync(join(VECTORS, "games", "game-02.jmc"), "utf8");
const UNFINISHED = RECORD.trimEnd().split("\n").slice(0, -10).join("\n");

/** The catalogue's entries: where each is, and where its file starts. */
function catalogue(image) {
    const entries = new Map();
    for (let entry = 8; entry <= image[0x105]; entry += 8) {
        const start = (((image[0x106 + entry] & 3) << 8) | image[0x107 + entry]) * 256;
        entries.set(image.toString("latin1", entry, entry + 7).trim(), { entry, start });
    }
    return entries;
}

const savesOn = (image) => [...catalogue(image).keys()].filter((name) => /^SAVE/.test(name)).sort();

function discWith(slots, record = UNFINISHED) {
    const add = (image, slot) => discCommand(image, ["import", slot, "-"], record).image;
    return [...slots].reduce(add, readFileSync(DISC));
}

/** A disc whose last file reaches to its end. */
function fullDisc() {
    const image = discWith("9");
    const { entry, start } = catalogue(image).get("SAVE9");
    const length = image.length - start;
    image.writeUInt16LE(length & 0xffff, 0x104 + entry);
    image[0x106 + entry] |= (length >> 16) << 4;
    return image;
}

function fullCatalogue() {
    const image = Buffer.alloc(204800);
    image.set([31 * 8, 3, 0x20], 0x105);
    for (let file = 1; file <= 31; file++) {
        image.write(`F${file}`.padEnd(7) + "$", 8 * file);
        image.set([1, 0, 0, 40 - file], 0x104 + 8 * file);
    }
    return image;
}

/** Lets the motor stop, as it does for anyone changing a disc. */
function change(beeb, disc, options) {
    beeb.runUntil(() => !beeb.cpu.fdc.drives[0].spinning, "rest for the motor");
    beeb.insert(disc, options);
}

test("a game keeps its slot, a new one takes a free slot, and both resume", async () => {
    const beeb = await Beeb.boot({ disc: discWith("1") });
    beeb.type(`b 1 z n s y g y m g y z ${game.moveKeys("b4-b5")} s y`);
    const saved = game.position(beeb);
    assert.deepEqual(savesOn(beeb.discImage()), ["SAVE1", "SAVE2"]);
    beeb.type("q y b 1 z n n s y");
    const arranged = game.position(beeb);

    const next = await Beeb.boot({ disc: beeb.discImage() });
    const printed = game.transcript(next);
    next.type("l");
    assert.match(printed(), /2 TWO PLAYERS, BLUE TO MOVE 3 TWO PLAYERS, RED TO SET UP 4 EMPTY/);
    next.type("2");
    assert.deepEqual(game.position(next), saved);
    next.type("s y q y l 3");
    assert.deepEqual(game.position(next), arranged);
    assertSameScreen(next.screen(), shot(""), "on resuming, which must show no army");
    assert.deepEqual(savesOn(next.discImage()), ["SAVE1", "SAVE2", "SAVE3"]);
});

test("a game replaces its own save, and never another's on a disc that was changed", async () => {
    const beeb = await Beeb.boot({ disc: discWith("1") });
    beeb.type("l 1 s y s y");
    assert.deepEqual(savesOn(beeb.discImage()), ["SAVE1"]);

    const other = discWith("1", RECORD);
    const first = (image) => discCommand(image, ["export", "1", "-"]).text;
    change(beeb, other);
    beeb.type("s y s y");
    assert.deepEqual(savesOn(beeb.discImage()), ["SAVE1", "SAVE2"]);
    assert.equal(first(beeb.discImage()), first(other));
});

test("a game goes from the host to the BBC, is finished there, and comes back", async () => {
    const beeb = await Beeb.boot({ disc: discWith("5") });
    beeb.type("l 5");
    for (const line of RECORD.trimEnd().split("\n").slice(-10)) {
        beeb.type(`${game.SEAT_KEYS[game.position(beeb).turn]} ${game.moveKeys(line.trim())}`);
    }
    beeb.type("s y");
    const { text } = discCommand(beeb.discImage(), ["export", "5", "-"]);
    const board = (record) => jmc(["show", "-", "--plain"], record).toString();
    assert.equal(board(text), board(RECORD));
    assert.match(jmc(["check", "-"], text).toString(), /result blue headquarters/);
});

for (const model of ["B-DFS0.9", "B-DFS1.2", "B1770", "Master"]) {
    test(`a disc that refuses is explained, and the game kept: ${model}`, async () => {
        const beeb = await Beeb.boot({ model });
        beeb.type(`1 ${OPENING}`);
        const printed = game.transcript(beeb);

        const refusals = [
            [DISC, { writeProtected: true }, /NOT SAVED.*WRITE-PROTECTED/],
            [fullDisc(), {}, /NOT SAVED.*DISC FULL/],
            [fullCatalogue(), {}, /NOT SAVED.*DISC FULL/],
            [discWith("123456789"), {}, /NOT SAVED.*DISC FULL/],
        ];
        for (const [disc, options, message] of refusals.slice(0, model === "B-DFS1.2" ? 4 : 2)) {
            change(beeb, disc, options);
            const before = beeb.discImage();
            beeb.type("s y");
            assert.match(printed(), message);
            assert.ok(beeb.discImage().equals(before), "the disc is unchanged");
        }
        change(beeb, DISC);
        beeb.type("s y m");
        assertSameScreen(beeb.screen(), shot(`${OPENING} s y m`), "after saving at last");
        assert.deepEqual(savesOn(beeb.discImage()), ["SAVE1"]);
    });
}

test("without the JMC disc, quitting keeps the game and the menu says what it needs", async () => {
    const beeb = await Beeb.boot();
    const printed = game.transcript(beeb);
    beeb.type(`1 ${OPENING}`);
    change(beeb, fullCatalogue());
    beeb.type("q y");
    assert.match(printed(), /THE MENU NEEDS THE JMC DISC/);
    beeb.type("m");
    assertSameScreen(beeb.screen(), shot(`${OPENING} m`), "after failing to quit");

    change(beeb, DISC);
    beeb.type("q y");
    change(beeb, fullCatalogue());
    beeb.type("2");
    assert.match(printed(), /PUT IN THE JMC DISC/);
    change(beeb, DISC);
    beeb.type("2");
    assert.equal(beeb.program.name, "SOLO");
});

test("files that are not sound games are named, and never loaded", async () => {
    const disc = discWith("12345");
    const file = (slot) => catalogue(disc).get(`SAVE${slot}`);
    disc[file(1).start + 20] ^= 1;
    disc[file(2).start + 3] = 3;
    disc[file(3).start] = 0;
    disc[0x104 + file(4).entry] -= 1;
    disc[0x105 + file(5).entry] = 0x40;

    const beeb = await Beeb.boot({ disc });
    const printed = game.transcript(beeb);
    beeb.type("l");
    const list = "1 DAMAGED 2 SAVED BY A NEWER JMC 3 NOT A SAVED GAME 4 DAMAGED 5 NOT A SAVED GAME";
    assert.ok(printed().includes(list));
    beeb.type("1 2 3 4 5 6 escape");
    assert.equal(beeb.program.name, "MENU");
    assert.match(printed(), /HOUSE RULES/);
});

test("deleting asks first", async () => {
    const beeb = await Beeb.boot({ disc: discWith("123") });
    const printed = game.transcript(beeb);
    beeb.type("l d 1 n d escape d 2 y");
    assert.deepEqual(savesOn(beeb.discImage()), ["SAVE1", "SAVE3"]);
    change(beeb, beeb.discImage(), { writeProtected: true });
    beeb.type("d 3 y");
    assert.match(printed(), /WRITE-PROTECTED/);
});

test("with the drive empty, saving waits for a disc", async () => {
    const beeb = await Beeb.boot();
    beeb.type("1 z s");
    change(beeb, null);
    beeb.press("y");
    beeb.run(2 * SECOND);
    beeb.insert(DISC);
    beeb.rest();
    assert.deepEqual(savesOn(beeb.discImage()), ["SAVE1"]);
});

test("a game resumes from a disc of its own, and then spares the JMC disc's saves", async () => {
    const own = discWith("1");
    for (const name of ["HOTSEAT", "SOLO"]) {
        own.write("X", catalogue(own).get(name).entry);
    }
    const beeb = await Beeb.boot();
    const printed = game.transcript(beeb);
    change(beeb, own);
    beeb.type("l 1 escape l 1");
    assert.match(printed(), /PUT IN THE JMC DISC.*HOUSE RULES.*PUT IN THE JMC DISC/);
    change(beeb, discWith("1", RECORD));
    beeb.type("space s y");
    assert.equal(game.position(beeb).phase, game.PLAY);
    assert.deepEqual(savesOn(beeb.discImage()), ["SAVE1", "SAVE2"]);
});
