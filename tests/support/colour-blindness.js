// A colour as each kind of eye sees it, by culori's copy of the model of Machado, Oliveira and Fernandes.
import { clampRgb, filterDeficiencyDeuter, filterDeficiencyProt, filterDeficiencyTrit, lrgb, rgb } from "culori";

/** The model is for linear light, and culori applies it to whatever channels it is given. */
const inLinearLight = (filter) => (colour) => {
  const seen = clampRgb(filter({ ...lrgb(colour), mode: "rgb" }));
  return rgb({ ...seen, mode: "lrgb" });
};

export const SIGHTS = {
  "usual sight": rgb,
  protanopia: inLinearLight(filterDeficiencyProt(1)),
  deuteranopia: inLinearLight(filterDeficiencyDeuter(1)),
  tritanopia: inLinearLight(filterDeficiencyTrit(1)),
};
