// Sending a puzzle, and playing one that was sent.
import assert from "node:assert/strict";
import { test } from "node:test";
import jsQR from "jsqr";
import { until } from "../support/driver.js";
import { launch, open } from "../support/edition.js";
import { STILL, waterGame } from "../support/profile.js";
import { CHOOSE, MENU, OPTIONS, control } from "../support/selectors.js";
import { shownLink } from "../support/sharing.js";
import { fragmentOf, linkOf, tubetile } from "../support/tubetile.js";

/** Runs in the page. The QR code as a camera would see it, with a grey level for each pixel. */
function photographCode(side) {
  const { viewBox, firstChild: path } = document.querySelector(".qr");
  const { x, y, width } = viewBox.baseVal;
  const pen = Object.assign(document.createElement("canvas"), { width: side, height: side }).getContext("2d");
  pen.scale(side / width, side / width);
  pen.translate(-x, -y);
  pen.fill(new Path2D(path.getAttribute("d")));
  return [...pen.getImageData(0, 0, side, side).data.filter((_, index) => index % 4 === 3)].map((ink) => 255 - ink);
}

async function scan(app, side = 260) {
  const pixels = (await app.run(photographCode, side)).flatMap((grey) => [grey, grey, grey, 255]);
  return jsQR(Uint8ClampedArray.from(pixels), side, side).data;
}

test("a level's link is two taps away, scans, and is that of the command line", async (t) => {
  const app = await open(t, "water", { settings: STILL, progress: { level: 200 } });
  await app.click(MENU, control("link"));
  const link = await shownLink(app);
  assert.equal(await scan(app), link);
  assert.equal(fragmentOf(link), fragmentOf(linkOf(["level", "200"])));
});

test("a friend keeps their game, beats the score, watches the moves and sends a link back", async (t) => {
  const sender = await open(t, "water", { settings: STILL, games: [waterGame("AAAB/BBB/A/")] });
  await sender.tubes(1, 4, 4, 2, 3, 1);
  await sender.click('.win [data-open="link"]');
  const link = await shownLink(sender);
  await sender.kill();

  const friend = await open(t, "water", { settings: STILL, games: [waterGame("ABAB/BABA//")] });
  await friend.tubes(1, 3);
  await friend.transfer("paste", { text: `Beat this! ${link} :)` });
  assert.match(await friend.text("[data-rival]"), /^To beat: 3 moves in 0:0\d$/);
  assert.deepEqual(await friend.state(), { board: "AAAB/BBB/A/", moves: 0, solved: false });
  await friend.tubes(1, 2, 3, 1);
  assert.equal(await friend.text(".result h2"), "You beat them");
  assert.match(await friend.text("[data-ahead]"), /^You2 moves/);

  await friend.act("rival-moves");
  await until(async () => (await friend.text('[data-sheet="rival"] .caption-line')) === "Move 3 of 3", "the replay");
  await friend.act("close", "link-back");
  const linkBack = await shownLink(friend);
  await friend.act("close");
  await friend.click(CHOOSE, control("resume"));
  assert.deepEqual(await friend.state(), { board: "ABA/BABA/B/", moves: 1, solved: false });
  await friend.transfer("paste", { text: linkBack });
  assert.match(await friend.text("[data-rival]"), /^To beat: 2 moves/);
  assert.match(await friend.coachLine(), /^You solved this in 2 moves.*dead heat/);
});

test("a link that is pasted into a field opens too, and a bad one says why", async (t) => {
  const app = await launch(t);
  const link = linkOf({ width: 3, height: 2, tiles: [0, 1, 2, 4, 5, 3] });
  await app.transfer("paste", { text: link.slice(0, -3) });
  assert.match(await app.text(".notice"), /cut short/);
  await app.click('[data-open="editor"]');
  await app.act("type");
  await app.run((text) => {
    const paste = Object.assign(new Event("paste", { bubbles: true }), {
      clipboardData: { files: [], getData: () => text },
    });
    document.querySelector("textarea").dispatchEvent(paste);
  }, link);
  await app.find("[data-board]");
  assert.deepEqual([(await app.state()).board, await app.count("dialog, .notice")], ["0 1 2/4 5 3", 0]);
});

test("the editor's puzzle has a link, once it is one", async (t) => {
  const app = await launch(t);
  await app.click('[data-open="editor"]', OPTIONS, control("link"));
  await app.find("dialog .problem");
  await app.transfer("paste", { text: "0 1 2\n4 5 3" });
  await app.find("[data-tile], [data-place]");
  await app.click(OPTIONS, control("link"));
  assert.deepEqual(tubetile(["read"], await shownLink(app)).tiles, [0, 1, 2, 4, 5, 3]);
});

test("the daily's result carries a link to that day's puzzle", async (t) => {
  const app = await open(t, "water", { settings: STILL });
  await app.click(CHOOSE, control("daily-water"));
  const { board } = await app.state();
  await app.play(await app.solution());
  await app.act("share-result");
  const { tubes } = tubetile(["read"], await app.text('[data-text="result"]'));
  assert.equal(tubes.map((tube) => String.fromCharCode(...tube.map((colour) => 65 + colour))).join("/"), board);
});

test("a lab example has a link, which opens it", async (t) => {
  const app = await launch(t);
  await app.click('[data-open="lab"]', '[data-example="pruning"]');
  await app.act("hand-out");
  const link = await shownLink(app);
  assert.equal(fragmentOf(link), "#lab/pruning");
  await app.act("close");
  await app.transfer("paste", { text: link });
  await app.find('[data-topic="pruning"]');
});
