/** Thumbnails of what the tiles can show. */
/** @import { Picture, Settings } from "../../rust.js" */
import { configure } from "../../core/backend.js";
import { element, update } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { fileChooser } from "../../widgets/file-chooser.js";
import { icon } from "../../widgets/icons.js";
import { reportIn } from "../../widgets/sheet.js";
import { PICTURES, keepPhoto, pictureAddress, pictureName } from "./pictures.js";

/** @param {Settings} settings */
export function pictureChoice(settings) {
  const buttons = PICTURES.map(thumbnail);
  const chooser = fileChooser(usePhoto, "image/*");
  const attributes = {
    class: "thumbnails",
    role: "group",
    "aria-label": t("slide.settings.picture"),
    "data-control": "picture",
  };
  const node = element("div", attributes, ...buttons, chooser);
  let chosen = settings.picture;
  let hasPhoto = false;

  /** @param {Picture} picture */
  function thumbnail(picture) {
    // A second tap on the photo is for changing it.
    const wantsFile = () => picture === "photo" && (!hasPhoto || chosen === picture);
    const onclick = () => (wantsFile() ? chooser.click() : use(picture));
    const face = element("span", { "aria-hidden": "true" }, ...placeholder(picture));
    const name = picture === "none" ? t("slide.lesson.numbers") : pictureName(picture);
    return element("button", { value: picture, onclick }, face, name);
  }

  /** @param {File} photo */
  async function usePhoto(photo) {
    if (await reportIn(node, keepPhoto(photo))) await use("photo");
  }

  /** @param {Picture} picture */
  async function use(picture) {
    chosen = (await configure({ picture })).settings.picture;
    draw();
  }

  function draw() {
    PICTURES.forEach(async (picture, index) => {
      update(buttons[index], { "aria-pressed": String(picture === chosen) });
      const address = await pictureAddress(picture);
      if (picture === "photo") hasPhoto = address !== null;
      update(buttons[index], { "data-filled": address !== null, "--picture": address && `url("${address}")` });
    });
  }
  draw();
  return node;
}

/** @param {Picture} picture */
function placeholder(picture) {
  if (picture === "none") return ["1", "2", "3"].map((number) => element("b", {}, number));
  return picture === "photo" ? [icon("photo")] : [];
}
