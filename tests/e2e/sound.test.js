import assert from "node:assert/strict";
import { test } from "node:test";
import { open } from "../support/edition.js";
import { waterGame } from "../support/profile.js";
import { MENU, control, tube } from "../support/selectors.js";

test("a pour's pitch rises as the tube fills, and sound has a switch", async (t) => {
  const app = await open(t, "water", { games: [waterGame("BAAA/BBB/A/")] });
  await app.run(() => {
    window.pitches = [];
    const set = AudioParam.prototype.setValueAtTime;
    AudioParam.prototype.setValueAtTime = function (value, time) {
      if (value > 20) window.pitches.push(value);
      return set.call(this, value, time);
    };
  });
  const heard = async () => {
    await app.still();
    return app.run(() => window.pitches.splice(0));
  };
  await app.mouse(tube(1), "down", [20, 0], tube(4), "up");
  const pitches = await heard();
  assert.ok(pitches.length > 3 && pitches.slice(1).every((pitch, index) => pitch > pitches[index]), String(pitches));

  await app.click(MENU, control("settings"), control("sound"));
  await app.act("close");
  await app.tubes(4, 3);
  assert.deepEqual(await heard(), []);
});

test("play goes on where there is no audio", async (t) => {
  const app = await open(t, "water", { games: [waterGame("AAAB/BBB/A")] });
  await app.run(() => delete window.AudioContext);
  await app.tubes(1, 2, 3, 1);
  assert.deepEqual([(await app.state()).solved, await app.count(".notice")], [true, 0]);
});
