// Games against the disc's computer player.

import { Beeb } from "./beeb.mjs";
import * as game from "./game.mjs";
import { words } from "./keyboard.mjs";

const OUTCOMES = ["", " won", " lost", " both"];

export class SoloGame {
    /** Every move, as the engine protocol reports it. */
    moves = [];
    /** For each of the computer's moves: the cycles from the end of Red's glide to its own. */
    delays = [];

    /** A new game, at Red's first move. `seed` has 32 bits, and `keys` chooses house rules. */
    static async start(seed, keys = "") {
        const beeb = await Beeb.boot();
        beeb.type(keys);
        beeb.press("2");
        beeb.runTo("_prepare");
        beeb.write("_handover", new Uint8Array(Uint32Array.of(seed).buffer));
        beeb.rest();
        const solo = new SoloGame(beeb);
        solo.armies = [game.RED, game.BLUE].map((side) => game.formation(beeb, side));
        beeb.type("g y");
        return solo;
    }

    constructor(beeb) {
        this.beeb = beeb;
    }

    get over() {
        return game.position(this.beeb).phase === game.OVER;
    }

    #noteMove() {
        this.beeb.runTo("_screen_move");
        const { last, outcome } = game.position(this.beeb);
        this.moves.push(last + OUTCOMES[outcome]);
    }

    /** Makes a random move, and waits for the answer. */
    playTurn(below) {
        const { beeb } = this;
        beeb.type(words(game.pickUpAtRandom(beeb, below)).slice(0, -1));
        beeb.keyDown("return");
        this.#noteMove();
        beeb.keyUp("return");
        if (!this.over) {
            beeb.runTo("_screen_draw");
            const start = beeb.cycles;
            this.#noteMove();
            this.delays.push(beeb.cycles - start);
        }
        beeb.rest();
    }
}
