/** Runs in the page. It lists text that cannot be read whole, and controls that cannot be pressed. */
export function findLayoutFaults() {
  const SLACK = 2;
  const root = document.querySelector("dialog[open]") ?? document.body;
  const width = document.documentElement.clientWidth;
  const faults = new Set();
  const partOf = (element) => element.closest("[class]:not(.clipped, .two-lines, .soft, .button, .input)");
  const report = (fault, element, text = element.ariaLabel ?? element.textContent) =>
    faults.add(`${fault}: "${text.trim().slice(0, 40)}" in .${partOf(element).classList[0]}`);
  const lineage = (element) => (element ? [element, ...lineage(element.parentElement)] : []);
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    !element.closest("[inert]") &&
    !lineage(element).some((one) => getComputedStyle(one).clipPath === "inset(50%)");
  const spills = (inner, outer, from, to, slack = SLACK) =>
    inner[from] < outer[from] - slack || inner[to] > outer[to] + slack;

  /** Whether a line of text is outside a box that hides it, or outside its button, with no way to scroll to it. */
  function isCutOff(line, element) {
    for (const [axis, from, to, slack, size] of [
      ["overflowX", "left", "right", SLACK, width],
      // A line's box is taller than its letters.
      ["overflowY", "top", "bottom", line.height / 4, innerHeight],
    ]) {
      for (const box of lineage(element)) {
        const style = getComputedStyle(box);
        if (/auto|scroll/.test(style[axis])) break;
        const bounds = style[axis] !== "visible" || box.matches("button, .button, .card");
        if (bounds && spills(line, box.getBoundingClientRect(), from, to, slack)) return true;
        if (style.position === "fixed" && spills(line, { [from]: 0, [to]: size }, from, to, slack))
          return true;
      }
    }
    return false;
  }

  if (document.documentElement.scrollWidth > width + SLACK) faults.add("the page scrolls sideways");

  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { parentElement: element, data } = texts.currentNode;
    if (!data.trim() || !isShown(element) || element.closest("select, textarea")) continue;
    const range = new Range();
    range.selectNode(texts.currentNode);
    if ([...range.getClientRects()].some((line) => isCutOff(line, element))) report("cut off", element, data);
  }

  for (const control of root.querySelectorAll("a, button, input, select, textarea, summary, [role=slider]")) {
    if (!isShown(control) || control.disabled) continue;
    if (!control.closest(".frame") || lineage(control).some(scrolls))
      control.scrollIntoView({ block: "center" });
    const { left, top, width, height } = control.getClientRects()[0];
    const pressed = document.elementFromPoint(left + width / 2, top + height / 2);
    // A prompt may lie over controls at the foot of the stage while they are idle.
    if (pressed?.closest(".prompt") && !control.closest(".prompt")) continue;
    if (!control.contains(pressed)) report("out of reach", control);
    else if (Math.min(width, height) < 20 && getComputedStyle(control).display !== "inline")
      report("too small", control);
  }
  scrollTo(0, 0);
  return [...faults];

  function scrolls(element) {
    return /auto|scroll/.test(getComputedStyle(element).overflow);
  }
}
