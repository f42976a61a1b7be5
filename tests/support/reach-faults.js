/** Runs in the page. Lists the controls on top that no scrolling brings wholly into the safe area, and uncovered. */
export function reachFaults() {
  const TOLERANCE = 1;
  const SMALLEST_SIDE = 8;
  const top = document.querySelector("dialog[open]") ?? document.body;
  const inset = (side) => parseFloat(getComputedStyle(document.body)[`padding${side}`]);
  const safe = {
    left: inset("Left"),
    top: inset("Top"),
    right: innerWidth - inset("Right"),
    bottom: innerHeight - inset("Bottom"),
  };
  const isShown = (node) => node.getClientRects().length > 0 && getComputedStyle(node).visibility === "visible";
  const middleOf = ({ left, right, top, bottom }) => [(left + right) / 2, (top + bottom) / 2];
  const within = (box, frame) => ({
    left: Math.max(box.left, frame.left),
    top: Math.max(box.top, frame.top),
    right: Math.min(box.right, frame.right),
    bottom: Math.min(box.bottom, frame.bottom),
  });
  const scrolledFrom = new Map();

  /** Scrolls as a person can, which leaves out `overflow: hidden`. Returns the part of the screen that can show it. */
  function bringIntoView(control) {
    let view = safe;
    for (let node = control.parentElement; top.contains(node); node = node.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(node);
      if (overflowY === "visible") continue;
      if (!scrolledFrom.has(node)) scrolledFrom.set(node, [node.scrollLeft, node.scrollTop]);
      const [x, y] = middleOf(control.getBoundingClientRect());
      const [toX, toY] = middleOf(within(node.getBoundingClientRect(), safe));
      if (overflowX === "auto") node.scrollLeft += x - toX;
      if (overflowY === "auto") node.scrollTop += y - toY;
    }
    for (let node = control.parentElement; top.contains(node); node = node.parentElement) {
      if (getComputedStyle(node).overflowY !== "visible") view = within(node.getBoundingClientRect(), view);
    }
    return view;
  }

  function faultOf(control) {
    // A list inside a screen that scrolls can be aimed only once it is in view itself.
    bringIntoView(control);
    const view = bringIntoView(control);
    const box = control.getBoundingClientRect();
    const seen = within(box, view);
    const [width, height] = [seen.right - seen.left, seen.bottom - seen.top];
    // Large text may make a control taller than what it scrolls in.
    const isWhole =
      width + TOLERANCE >= box.width && height + TOLERANCE >= Math.min(box.height, view.bottom - view.top);
    if (!isWhole) return "is out of reach";
    if (Math.min(width, height) < SMALLEST_SIDE) return "is too small to press";
    const hit = document.elementFromPoint(...middleOf(seen));
    // A board takes its pieces' presses.
    const isHit =
      (control.closest(".stage") ?? control).contains(hit) || getComputedStyle(control).pointerEvents === "none";
    return isHit ? null : `lies under ${hit?.getAttribute("class") ?? hit?.localName}`;
  }

  const isLive = (node) => !node.closest('[inert], [data-state="solved"]');
  const controls = [...top.querySelectorAll("button, input, textarea")].filter(isLive);
  const faults = controls.filter(isShown).flatMap((control) => {
    const fault = faultOf(control);
    const name = control.closest(".stage") ? "a piece" : `“${(control.ariaLabel ?? control.textContent).slice(0, 30)}”`;
    return fault ? `${name} ${fault}` : [];
  });
  for (const [node, place] of scrolledFrom) node.scrollTo(...place);
  return [...new Set(faults)];
}

/** Runs in the page. */
async function setCrowded({ clearProblem, noticeBanner, showProblem }, isOn) {
  const insets = innerWidth > innerHeight ? { left: 44, right: 44, bottom: 21 } : { top: 24, bottom: 34 };
  for (const side of ["top", "right", "bottom", "left"]) {
    document.documentElement.style.setProperty(`--safe-${side}`, isOn ? `${insets[side] ?? 0}px` : null);
  }
  if (isOn && noticeBanner.hidden) {
    window.isBannerStaged = true;
    showProblem({ code: "cannot_save", cause: { type: "full" } });
  } else if (!isOn && window.isBannerStaged) {
    window.isBannerStaged = false;
    clearProblem();
  }
  // Boards arrange themselves once their stage has its new size.
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
}

/** Gives the page a phone's insets and the banner of a failed save, or takes them away again. */
export const crowd = (app, isOn) => app.runWith("notices", setCrowded, isOn);
