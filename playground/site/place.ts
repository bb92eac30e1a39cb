/** The reader's place on a rules page: by heading, since examples and house rules move the text. */

export interface Place {
  id: string;
  /** How far below the top of the window the heading is. */
  top: number;
}

const GAP = 12;
const OWN_MOVES = ["wheel", "touchstart", "pointerdown", "keydown"];

let release: (() => void) | undefined;

function headerBottom(): number {
  return document.querySelector(".md-header")?.getBoundingClientRect().bottom ?? 0;
}

function headings(): Element[] {
  return [...document.querySelectorAll("#kz-page :is(h1, h2, h3, h4)[id]")];
}

function topOf(element: Element): number {
  return element.getBoundingClientRect().top;
}

function isShown(element: Element): boolean {
  return element.getClientRects().length > 0;
}

export function currentPlace(): Place | undefined {
  const shown = headings().filter(isShown);
  const heading = shown.findLast((each) => topOf(each) <= headerBottom() + 2 * GAP) ?? shown[0];
  return heading && { id: heading.id, top: topOf(heading) };
}

export function letGo(): void {
  release?.();
}

/** Keeps what `find` gives at this height while the page settles, until the reader moves. */
function hold(find: () => Element, top: () => number): void {
  letGo();
  const page = document.body;
  let height = 0;
  const put = (): void => {
    scrollBy(0, topOf(find()) - top());
    height = page.scrollHeight;
    y = scrollY;
  };
  let y = 0;
  put();
  const watcher = new ResizeObserver(put);
  watcher.observe(document.getElementById("kz-page") ?? page);
  const listening = new AbortController();
  release = (): void => {
    watcher.disconnect();
    listening.abort();
  };
  for (const type of OWN_MOVES) addEventListener(type, letGo, { signal: listening.signal });
  // A scroll bar or a screen reader sends none of those.
  const scrolled = (): unknown => page.scrollHeight === height && scrollY !== y && letGo();
  addEventListener("scroll", scrolled, { signal: listening.signal });
}

/** A rule that the rules in use leave out gives way to the one before it, which says so. */
function standIn(target: Element): Element {
  const all = headings();
  return isShown(target) ? target : (all.slice(0, all.indexOf(target)).findLast(isShown) ?? target);
}

/** Puts a section just under the header, and marks it. */
export function landOn(target: Element): void {
  const marked = (): Element => {
    const shown = standIn(target);
    document.querySelector("[data-landed]")?.removeAttribute("data-landed");
    shown.toggleAttribute("data-landed", true);
    return shown;
  };
  hold(marked, () => headerBottom() + GAP);
}

/** False if the page has no such place. */
export function returnTo(place: Place | undefined): boolean {
  const heading = place && document.getElementById(place.id);
  if (!heading) return false;
  hold(
    () => standIn(heading),
    () => place.top,
  );
  return true;
}
