// Plays the sliding puzzle as fast as the app answers.

/** Runs in the page. Taps at random, and notes in `window.shown` when each tap was shown. */
function playWithoutPause({ act, refresh }) {
  const pick = (list) => list[Math.floor(Math.random() * list.length)];
  window.shown = [];
  window.isPlaying = true;
  window.playing = (async () => {
    let view = await refresh();
    while (window.isPlaying) {
      const tile = pick(view.game.board.lanes.flatMap(([, lane]) => lane));
      view = await act({ type: "tap_tile", tile });
      window.shown.push({ at: Date.now(), tile });
    }
  })();
}

export const playFast = (app) => app.runWith("backend", playWithoutPause);

/** Ends `playFast`, and returns how many moves it made. */
export const stopPlaying = (app) =>
  app.run(async () => {
    window.isPlaying = false;
    await window.playing;
    return window.shown.length;
  });

/** The tiles tapped in the first game of the save. */
export const savedTaps = (profile) =>
  /"log":"([^"]*)"/
    .exec(profile.read())?.[1]
    .match(/(?<=t)\d+/g)
    ?.map(Number) ?? [];
