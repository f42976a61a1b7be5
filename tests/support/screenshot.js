// Draws a screenshot of some other Water Sort game.
import { writeFileSync } from "node:fs";
import { join } from "node:path";

function paint(board) {
  const colours = { R: "#c82832", B: "#3264dc", G: "#32aa46", Y: "#f0dc50", O: "#f08c32", P: "#7d2d9b" };
  const canvas = Object.assign(document.createElement("canvas"), { width: 720, height: 1280 });
  const pen = canvas.getContext("2d");
  Object.assign(pen, { fillStyle: "#1c1c28", strokeStyle: "#d2d2dc", lineWidth: 5 });
  pen.fillRect(0, 0, 720, 1280);
  const tubes = board.split("/");
  const columns = Math.ceil(tubes.length / 2);
  tubes.forEach((tube, index) => {
    const [x, y] = [320 + ((index % columns) - (columns - 1) / 2) * 150, 260 + Math.floor(index / columns) * 440];
    const glass = new Path2D(`M${x} ${y}v280a40 40 0 0 0 80 0v-280z`);
    pen.save();
    pen.clip(glass);
    [...tube].forEach((letter, layer) => {
      pen.fillStyle = colours[letter];
      pen.fillRect(x, y + 250 - layer * 70, 80, 70);
    });
    pen.restore();
    pen.stroke(glass);
  });
  return canvas.toDataURL().split(",")[1];
}

/** Returns the path of a PNG of tubes such as "RBGR/BBGR/GRBG//". */
export async function drawScreenshot(app, board) {
  const path = join(app.profile.root, "screenshot.png");
  writeFileSync(path, await app.run(paint, board), "base64");
  return path;
}
