import { decimalSign } from "./i18n.js";

export const MS_PER_SECOND = 1000;
/** How many decimals show a time to the millisecond. */
export const MS_DECIMALS = 3;
const SECONDS_PER_MINUTE = 60;
const MINUTES_PER_HOUR = 60;
const MS_PER_DAY = 86_400_000;

/** Rust counts days from 1970. The date is to be read in UTC. @param {number} day */
export const dateOf = (day) => new Date(day * MS_PER_DAY);

/** The day of a moment, in UTC. @param {number} ms */
export const dayOf = (ms) => Math.floor(ms / MS_PER_DAY);

/** @type {(number: number, digits?: number) => string} */
const padded = (number, digits = 2) => String(number).padStart(digits, "0");

/**
 * @param {number} ms
 * @param {number} [decimals] digits after the seconds
 */
export function duration(ms, decimals = 0) {
  const seconds = Math.floor(ms / MS_PER_SECOND);
  const minutes = Math.floor(seconds / SECONDS_PER_MINUTE);
  const hours = Math.floor(minutes / MINUTES_PER_HOUR);
  const head = hours ? `${hours}:${padded(minutes % MINUTES_PER_HOUR)}` : minutes;
  const whole = `${head}:${padded(seconds % SECONDS_PER_MINUTE)}`;
  const fraction = padded(Math.floor(ms) % MS_PER_SECOND, MS_DECIMALS).slice(0, decimals);
  return fraction ? whole + decimalSign + fraction : whole;
}
