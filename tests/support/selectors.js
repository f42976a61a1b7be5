// Selectors for the page's `data-` attributes, which docs/testing.md lists.

export const action = (name) => `[data-action="${name}"]`;
export const control = (name) => `[data-control="${name}"]`;
/** One button of a control that has several. */
export const choice = (name, value) => `${control(name)} [value="${value}"]`;
export const tube = (number) => `[data-tube="${number}"]`;
export const tile = (number) => `[data-tile="${number}"]`;
/** A place in a tube of the editor: "2,1" is the lowest layer of the second tube. */
export const slot = (place) => `[data-slot="${place}"]`;

export const MENU = '[data-open="menu"]';
/** The title above the board, which opens the choice of modes. */
export const CHOOSE = '[data-open="choose"]';
/** The editor's options. */
export const OPTIONS = '[data-open="options"]';
/** The line in which the editor says what it makes of its puzzle. */
export const EDITOR_STATUS = ".editor .coach p";
