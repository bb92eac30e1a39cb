/**
 * Going from page to page without reloading, so that Python keeps running.
 *
 * The theme's instant navigation needs the site's address at build time, and drops a page's
 * query, which is where our hands are kept.
 */

import { engine } from "../engine/engine";
import { mendAddress } from "../ui/address";
import { hideBanner } from "../ui/banner";
import { leavePage } from "../ui/leave";
import { isOwnPage } from "../ui/links";
import { buildOf, currentPage, fetchPage } from "../ui/page";
import { closeSheet } from "../ui/sheet";
import { scrollToAnchor } from "./anchor";
import { currentPlace, letGo, type Place, returnTo } from "./place";

declare global {
  interface Window {
    /** The theme's streams, which make it mount a new page and close its drawer. */
    document$?: { next(document: Document): void };
    location$?: { next(url: URL): void };
  }
}

const SWAPPED = "[data-md-component=container], [data-md-component=skip], [data-page-part]";

const REST_MS = 100;

let visits = 0;
/** Which visit the page on screen belongs to. Entries that differ only by anchor share it. */
let shown = `${Date.now()}`;
let shownAt = "";

let settling: ReturnType<typeof setTimeout> | undefined;

interface Stamp {
  y: number;
  place?: Place;
}

function isRulesPage(): boolean {
  const { game, way } = currentPage();
  return Boolean(game && !way);
}

function stamp(): void {
  clearTimeout(settling);
  shownAt = location.href;
  const place = isRulesPage() ? currentPlace() : undefined;
  // The browser would go back to the entry's anchor, or to a height where the text no longer is.
  history.scrollRestoration = place ? "manual" : "auto";
  history.replaceState({ visit: shown, y: scrollY, place }, "");
}

/** An entry that is left by 返回 or a reload cannot be stamped then. */
function stampAtRest(): void {
  clearTimeout(settling);
  const { documentElement, body } = document;
  const held = documentElement.hasAttribute("data-leaving") || body.dataset.mdScrolllock === "";
  if (isRulesPage() && !held) settling = setTimeout(stamp, REST_MS);
}

/** Mends an address that came from outside, before anything reads it. */
export function arrive(): void {
  const url = mendAddress(location.href);
  const mangled = url.href !== location.href;
  if (mangled) history.replaceState(history.state, "", url);
  if (!returnTo(history.state?.place)) scrollToAnchor(url);
}

/** The theme holds the page still until its drawer has closed, then scrolls it back. */
function whenFreeToScroll(scroll: () => void): void {
  if (!document.body.hasAttribute("data-md-scrolllock")) {
    scroll();
    return;
  }
  const watcher = new MutationObserver(() => {
    watcher.disconnect();
    scroll();
  });
  watcher.observe(document.body, { attributeFilter: ["data-md-scrolllock"] });
}

async function visit(url: URL, onPage: () => void, restored?: Stamp): Promise<void> {
  const mine = ++visits;
  document.documentElement.toggleAttribute("data-leaving", true);
  const next = await fetchPage(url).catch(() => undefined);
  if (mine !== visits) return;
  document.documentElement.toggleAttribute("data-leaving", false);
  // A page of another build would need other scripts than the ones that are running.
  if (!next || buildOf(next) !== buildOf(document)) {
    const left = await leavePage(restored ? undefined : url);
    // 返回 has already changed the address, and the page that stays must have its own.
    if (!left && restored) history.pushState({ visit: shown, y: scrollY }, "", shownAt);
    return;
  }
  if (!restored) {
    stamp();
    history.pushState(null, "", url);
  }
  shown = history.state?.visit ?? `${Date.now()}`;
  engine.abandon();
  letGo();
  hideBanner("anchor");
  const parts = next.querySelectorAll(SWAPPED);
  document.querySelectorAll(SWAPPED).forEach((old, index) => {
    old.replaceWith(parts[index] ?? old);
  });
  document.title = next.title;
  closeSheet();
  onPage();
  window.document$?.next(document);
  window.location$?.next(url);
  whenFreeToScroll(() => {
    const placed = restored ? returnTo(restored.place) : scrollToAnchor(url);
    if (!placed) scrollTo(0, restored?.y ?? 0);
  });
  stamp();
  const heading = document.querySelector("h1");
  heading?.setAttribute("tabindex", "-1");
  if (!url.hash) heading?.focus({ preventScroll: true });
}

export function watchNavigation(onPage: () => void): void {
  // These stay on every page, so they must not be relative to the first.
  for (const link of document.head.querySelectorAll("link")) link.setAttribute("href", link.href);
  shown = history.state?.visit ?? shown;
  stamp();

  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    const modified = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
    if (!link?.href || link.target || modified || event.defaultPrevented) return;
    if (!link.protocol.startsWith("http")) return;
    event.preventDefault();
    if (!isOwnPage(new URL(link.href))) {
      void leavePage(link.href);
      return;
    }
    const url = mendAddress(link.href);
    const samePage =
      url.pathname === location.pathname && ["", location.search].includes(url.search);
    if (!samePage) {
      void visit(url, onPage);
      return;
    }
    closeSheet();
    window.location$?.next(url);
    stamp();
    if (url.hash && url.hash !== location.hash) history.pushState(history.state, "", url.hash);
    letGo();
    whenFreeToScroll(() => scrollToAnchor(url) || scrollTo(0, 0));
  });

  addEventListener("scroll", stampAtRest, { passive: true });

  addEventListener("popstate", ({ state }) => {
    clearTimeout(settling);
    if (state) {
      if (state.visit !== shown) void visit(new URL(location.href), onPage, state);
      else returnTo(state.place);
      return;
    }
    // Only the anchor has changed, but a pasted one may have a query after it.
    const { search } = location;
    arrive();
    stamp();
    if (location.search !== search) void visit(new URL(location.href), onPage, { y: 0 });
  });
}
