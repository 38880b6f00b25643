/**
 * Runs in the page. Words that are cut off, that spill out of their button or panel, or that lie on
 * something else, and whatever scrolls sideways. A name or an address may end in an ellipsis.
 */
export async function textFaults(): Promise<string[]> {
  type Box = Record<'left' | 'right' | 'top' | 'bottom', number>;
  const SLACK = 1.5;
  const MAY_BE_CUT = 'bdi, code, .chat-preview, :has(> bdi)';
  const LONG_NAME = /(\w)\1{23}/;

  await document.fonts.ready;
  const root = document.documentElement;
  const scope = document.querySelector('dialog[open]') ?? document.body;
  const faults = new Set<string>();
  const nameOf = (part: Element) =>
    `${part.closest('[class]')?.classList[0]} ${part.localName} “${part.textContent.slice(0, 30)}”`;
  const blame = (what: string, part: Element) => faults.add(`${nameOf(part)} ${what}`);

  const isShown = (part: Element) =>
    part.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  const sticksOutAcross = (a: Box, b: Box) => a.left < b.left - SLACK || a.right > b.right + SLACK;
  const sticksOutDown = (a: Box, b: Box) => a.top < b.top - SLACK || a.bottom > b.bottom + SLACK;
  const common = (a: Box, b: Box): Box => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const hasArea = (box: Box) => box.right - box.left > SLACK && box.bottom - box.top > SLACK;

  /** What is in sight of each line and control. Those in different layers may cover each other. */
  const drawn: { part: Element; box: Box; layer: Element }[] = [];

  function place(part: Element, whole: Box, isText: boolean): void {
    const found: string[] = [];
    let [box, layer, scrolls] = [whole, undefined as Element | undefined, false];
    for (let outer: Element | null = part; outer; outer = outer.parentElement) {
      const style = getComputedStyle(outer);
      if (style.clipPath === 'inset(50%)') return;
      if (style.display === 'contents' || style.display === 'inline') continue;
      const frame = outer.getBoundingClientRect();
      const clips = style.overflowX !== 'visible';
      scrolls ||= style.overflowY === 'auto' && !outer.matches('.prompt p');
      if (clips || (!layer && outer.matches('button, label, li, td, th, ul, header, .panel'))) {
        const mayBeCut =
          style.textOverflow === 'ellipsis' &&
          (outer.matches(MAY_BE_CUT) || LONG_NAME.test(outer.textContent));
        const isOut = sticksOutAcross(box, frame) || (!scrolls && sticksOutDown(box, frame));
        if (isOut && !mayBeCut && !LONG_NAME.test(part.textContent)) {
          found.push(clips ? 'is cut off' : 'spills out');
        }
      }
      if (clips) box = common(box, frame);
      const floats = /absolute|fixed|sticky/.test(style.position) || style.zIndex !== 'auto';
      if (floats) layer ??= outer;
      if (outer === scope || !hasArea(box)) break;
    }
    if (isText && !(part.matches('.afloat-count') && !hasArea(box)))
      for (const what of found) blame(what, part);
    drawn.push({ part, box, layer: layer ?? scope });
  }

  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (texts.nextNode()) {
    const part = texts.currentNode.parentElement;
    if (!part || !isShown(part) || part.closest('svg, .axis-labels')) continue;
    // A line's box has room above and below its letters, which its neighbours may share.
    const half = 0.35 * parseFloat(getComputedStyle(part).fontSize);
    range.selectNode(texts.currentNode);
    for (const { left, right, top, height } of range.getClientRects()) {
      const box = { left, right, top: top + height / 2 - half, bottom: top + height / 2 + half };
      if (hasArea(box) && texts.currentNode.textContent?.trim()) place(part, box, true);
    }
  }
  const controls = 'button:not(.quiet, .enlarge-map), input:not([type=radio]), select, [role=grid]';
  for (const part of scope.querySelectorAll(controls)) {
    if (isShown(part)) place(part, part.getBoundingClientRect(), false);
  }

  for (const [index, one] of drawn.entries()) {
    for (const two of drawn.slice(index + 1)) {
      if (one.layer !== two.layer || !hasArea(common(one.box, two.box))) continue;
      const areApart = !one.part.contains(two.part) && !two.part.contains(one.part);
      if (areApart) blame(`lies on ${nameOf(two.part)}`, one.part);
    }
  }

  const ruler = new OffscreenCanvas(1, 1).getContext('2d');
  for (const input of scope.querySelectorAll('input')) {
    if (!ruler || !isShown(input) || input.placeholder === '') continue;
    const { fontSize, fontFamily } = getComputedStyle(input, '::placeholder');
    ruler.font = `${fontSize} ${fontFamily}`;
    const room = input.clientWidth - 2 * parseFloat(getComputedStyle(input).paddingLeft);
    if (ruler.measureText(input.placeholder).width > room + SLACK) blame('cuts its example', input);
  }

  // A phone widens its viewport to whatever overflows, but not its root.
  if (root.scrollWidth > root.clientWidth) faults.add('the page scrolls sideways');
  for (const part of [scope, ...scope.querySelectorAll('*')]) {
    const overflows = part.scrollWidth > part.clientWidth;
    if (overflows && getComputedStyle(part).overflowX === 'auto') blame('scrolls sideways', part);
  }
  return [...faults];
}
