/** Opening a link, however it has come. */
/** @import { LinkTarget } from "../../rust.js" */
import { query, refresh } from "../../core/backend.js";
import { begin } from "../../widgets/begin.js";
import { clearProblem } from "../../widgets/notices.js";
import { sheet } from "../../widgets/sheet.js";
import { openLabExamples } from "../lab/examples.js";

/** @param {LinkTarget} target */
export async function openTarget(target) {
  if (target.type === "lab") {
    await openLabExamples(await refresh(), target);
  } else {
    await begin({ type: "challenge", code: target.code });
    sheet.close();
  }
  clearProblem();
}

/** Returns whether the text has a link of ours. @param {string} text */
export async function openAnyLink(text) {
  const target = await query("find_link", { text });
  if (target) await openTarget(target);
  return target !== null;
}

/** For an address that led to the app, and so should be a link. @param {string} address */
export async function openAddress(address) {
  if (!(await openAnyLink(address))) throw { code: "link_altered" };
}
