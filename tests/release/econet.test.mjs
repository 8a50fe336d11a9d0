// The release's disc against each edition of this one, over an Econet.

import { test } from "node:test";

import { beginGame, play, seatTwo } from "../econet/game.mjs";
import { waitForText } from "../econet/screen.mjs";
import { Network } from "../econet/wire/network.mjs";
import { RELEASE_BUILD, RELEASE_DISC } from "./release.mjs";

const DISCS = {
    release: { disc: RELEASE_DISC, build: RELEASE_BUILD },
    "32K edition": { edition: "32k" },
    "full edition": { edition: "full" },
};
const MODEL = "B-DFS1.2";

for (const [host, guest] of [
    ["full edition", "release"],
    ["release", "full edition"],
    ["32K edition", "release"],
    ["release", "32K edition"],
]) {
    test(`the ${host} hosts the ${guest}`, async () => {
        const pair = await seatTwo(new Network(), MODEL, MODEL, DISCS[host], DISCS[guest]);
        beginGame(pair);
        play(pair, 0, 2);
        pair.guest.type("x y");
        Object.values(pair).forEach((beeb) => waitForText(beeb, "RED WINS"));
    });
}
