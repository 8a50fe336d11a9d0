// The full edition on a Master is the preview, byte for byte: after every key, and in every frame.

import assert from "node:assert/strict";
import { test } from "node:test";

import { filmMemory, run, splitScreens } from "../gfx/probe.mjs";
import { Beeb } from "./harness/beeb.mjs";
import * as game from "./harness/game.mjs";
import { assertSameScreen, shot } from "./harness/host.mjs";
import { words } from "./harness/keyboard.mjs";
import { readPicture } from "./harness/png.mjs";

const SEEDS = Number(process.env.JMC_TWIN_SEEDS ?? 1);
const KEYS_A_SCRIPT = 240;

const KEYS = `up down left right up down left right return return return escape space a b c d e f
    1 2 3 4 5 6 7 8 z m n g x y q v ? o p p p l r k 0 / ,`.split(/\s+/);

/** A hot-seat game that keeps every frame, and the screen after every key. */
class Film {
    pressed = [];
    takes = [];

    constructor(beeb) {
        this.beeb = beeb;
        this.takes.push({ screen: beeb.screen(), keys: 0 });
    }

    type(script) {
        for (const word of words(script)) {
            const frames = filmMemory(this.beeb, () => this.beeb.type([word]));
            const keys = this.pressed.push(word);
            this.takes.push(...[...frames, this.beeb.screen()].map((screen) => ({ screen, keys })));
        }
    }

    assertIsThePreview(rules = []) {
        const options = ["--edition", "full", "--animate", "--raw", "-o", "-"];
        options.push(...(rules.length ? ["--rules", rules.join()] : []));
        const film = run(process.env.JMC, ["shot", "--keys", "-", ...options], this.pressed.join(" "));
        const expected = splitScreens(film);
        this.takes.forEach(({ screen, keys }, index) => {
            if (!screen.equals(expected[index])) {
                assertSameScreen(screen, expected[index], `in ${this.pressed.slice(0, keys).join(" ")}`);
            }
        });
        assert.equal(this.takes.length, expected.length);
    }
}

function pressAtRandom(film, below) {
    const key = KEYS[below(KEYS.length)];
    const ends = key === "y" && "qxo".includes(film.pressed.at(-1));
    // The machine seeds a random formation from the timing of keys.
    const shuffles = key === "r" && game.position(film.beeb).phase === game.SETUP;
    film.type([ends || shuffles ? "n" : key]);
}

/** Random keys alone would hardly ever finish a set-up or make a move. */
function makeProgress(film, below) {
    const { phase, turn } = game.position(film.beeb);
    film.type(`escape ${game.SEAT_KEYS[turn]}`);
    if (phase === game.SETUP) {
        film.type("n g y");
    } else if (phase === game.PLAY) {
        film.type(game.pickUpAtRandom(film.beeb, below, (script) => film.type(script)));
    }
}

for (let seed = 1; seed <= SEEDS; seed++) {
    test(`random keys, seed ${seed}`, async () => {
        const below = game.seeded(seed);
        const chosen = [0, 1, 2, 3].filter(() => below(2));
        const beeb = await Beeb.boot({ edition: "full" });
        beeb.type([...chosen.map((rule) => "abcd"[rule]), "1"]);
        const film = new Film(beeb);

        while (film.pressed.length < KEYS_A_SCRIPT) {
            (below(7) ? pressAtRandom : makeProgress)(film, below);
        }
        film.type(`escape ${game.SEAT_KEYS[game.position(beeb).turn]} x y r l space`);
        assert.equal(game.position(beeb).phase, game.OVER);
        film.assertIsThePreview(chosen.map((rule) => game.RULES[rule]));
    });
}

test("formations, the help, a guess, a replay, a draw and a rematch", async () => {
    const beeb = await Beeb.boot({ edition: "full" });
    beeb.type("1");
    const film = new Film(beeb);
    film.type("z n k s 3 a space 1 x delete return escape g y m k 2 3 ? return space m g y");
    film.type(`z ${game.moveKeys("b4-b5")} m b4 p p r s y o y ${game.moveKeys("e5-e4")} z o y n y`);
    assert.equal(game.position(beeb).phase, game.SETUP);
    film.assertIsThePreview();

    const png = shot(film.pressed, ["--edition", "full", "--scale", "1"]);
    assert.ok(beeb.picture().equals(await readPicture(png)), "the monitor shows the PNG");
});
