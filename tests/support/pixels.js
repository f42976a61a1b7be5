// What the window really shows.

/** Runs in the page, which can decode a PNG. */
async function readPixels(png, points) {
  const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
  const picture = await createImageBitmap(new Blob([bytes], { type: "image/png" }));
  const canvas = Object.assign(document.createElement("canvas"), { width: picture.width, height: picture.height });
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  pen.drawImage(picture, 0, 0);
  return points.map(([x, y]) => `rgb(${pen.getImageData(x, y, 1, 1).data.slice(0, 3).join(" ")})`);
}

/** The colours at lists of [x, y] points, under the lists' names. The app must have the usual renderer. */
export async function coloursAt(app, lists) {
  const png = await app.screenshot();
  const colours = await app.run(readPixels, png, Object.values(lists).flat());
  return Object.fromEntries(Object.entries(lists).map(([name, points]) => [name, colours.splice(0, points.length)]));
}
