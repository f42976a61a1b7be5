/** Soft sounds, synthesised, and taps on the hand. Where there is neither, nothing happens. */
import { currentView } from "./backend.js";
import { buzz } from "./haptics.js";

const SLEEP_AFTER_MS = 2500;
/** Made at the first sound, since starting audio can be slow. `null` once it has failed. @type {AudioContext | null | undefined} */
let audio;
let sleepTimer = 0;

/** @typedef {{ at?: number, seconds: number, from: number, to?: number, volume: number }} Note at and seconds in seconds, pitches in hertz */

/** @param {Note[]} notes */
function play(notes) {
  if (!currentView().settings.sound || audio === null) return;
  // The board is drawn first.
  setTimeout(() => {
    try {
      const context = (audio ??= new AudioContext());
      context.resume().catch(() => {});
      notes.forEach((note) => sing(context, note));
      clearTimeout(sleepTimer);
      sleepTimer = setTimeout(() => context.suspend().catch(() => {}), SLEEP_AFTER_MS);
    } catch {
      audio = null;
    }
  });
}

/** @type {(context: AudioContext, note: Note) => void} */
function sing(context, { at = 0, seconds, from, to = from, volume }) {
  const [voice, envelope, start] = [context.createOscillator(), context.createGain(), context.currentTime + at];
  voice.frequency.setValueAtTime(from, start);
  voice.frequency.exponentialRampToValueAtTime(to, start + seconds);
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(volume, start + 0.008);
  envelope.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  voice.connect(envelope).connect(context.destination);
  voice.start(start);
  voice.stop(start + seconds);
}

export const feedback = {
  pickUp() {
    play([{ seconds: 0.09, from: 1180, to: 1260, volume: 0.04 }]);
    buzz(6);
  },

  /**
   * Bubbles that rise in pitch as the air above the liquid shortens.
   * @param {{ at: number, seconds: number, from: number, to: number, completes: boolean }} pour from and to are shares of the tube
   */
  pour({ at, seconds, from, to, completes }) {
    const count = Math.max(2, Math.round(seconds / 0.055));
    const bubbles = Array.from({ length: count }, (_, index) => {
      const pitch = 280 * 2 ** (1.6 * (from + ((to - from) * index) / count));
      return {
        at: at + (seconds * index) / count,
        seconds: 0.1,
        from: pitch,
        to: pitch * (index % 2 ? 1.35 : 1.6),
        volume: 0.09,
      };
    });
    play(completes ? [...bubbles, { at: at + seconds + 0.05, seconds: 0.3, from: 1047, volume: 0.07 }] : bubbles);
    buzz(completes ? 24 : 10);
  },

  slide() {
    play([{ seconds: 0.06, from: 330, to: 170, volume: 0.12 }]);
    buzz(6);
  },

  refuse() {
    play([{ seconds: 0.14, from: 170, to: 130, volume: 0.1 }]);
    buzz(14, 50, 14);
  },

  win() {
    play([523, 659, 784, 1047].map((from, index) => ({ at: 0.6 + index * 0.11, seconds: 0.6, from, volume: 0.07 })));
    buzz(20, 70, 20, 70, 40);
  },
};
