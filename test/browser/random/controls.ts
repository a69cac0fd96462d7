/**
 * Runs in the page. It lists what a finger could press now: whatever is enabled, in the window and not covered.
 * Links that leave the app are left out.
 */
export function findControls(selector) {
  const CONTROLS = "a[href], button, input, select, textarea, summary, label, [role=slider]";
  const SURFACES = ".pool-table, .hopper-pads, .words-targets";
  const staysInApp = ({ origin, pathname, target, download }) =>
    !pathname || (origin === location.origin && !pathname.startsWith("/api/") && !target && !download);

  return [...document.querySelectorAll(selector ?? `${CONTROLS}, ${SURFACES}`)].flatMap((element) => {
    const box = element.getClientRects()[0];
    if (!box || element.matches(":disabled") || !staysInApp(element)) return [];
    const { left, top, width, height } = box;
    const [x, y] = [left + width / 2, top + height / 2];
    if (width < 2 || !element.contains(document.elementFromPoint(x, y))) return [];
    const text = element.ariaLabel ?? (element.textContent.trim() || element.className || element.localName);
    return {
      name: text.slice(0, 40),
      part: element.closest("dialog, .stage, .dock, .prompt")?.classList[0] ?? "page",
      isField: element.matches(
        "textarea, input:not([type=checkbox], [type=radio], [type=range], [type=file])",
      ),
      isList: element.matches("select"),
      isSurface: element.matches(`${SURFACES}, [role=slider], [type=range]`),
      isHeld: element.closest("[aria-disabled=true]") !== null,
      x,
      y,
      box: { left, top, width, height },
    };
  });
}
