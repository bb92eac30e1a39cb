/** The page on screen, and fetching another. */
import type { GameName } from "../engine/protocol";

export interface Page {
  game?: GameName;
  /** `play`, `score` and so on; empty on a rules page and at home. */
  way: string;
}

export function currentPage(): Page {
  const { game, way } = document.getElementById("kz-page")?.dataset ?? {};
  return { game: (game || undefined) as GameName | undefined, way: way ?? "" };
}

/** Goes to a page of this site as a link would, which keeps Python and unsaved data. */
export function openPage(href: string): void {
  const link = document.body.appendChild(Object.assign(document.createElement("a"), { href }));
  link.click();
  link.remove();
}

/** The name of the build that a page belongs to. */
export function buildOf(page: Document): string | undefined {
  return page.querySelector("script[data-app]")?.getAttribute("src")?.split("/").at(-2);
}

export async function fetchPage(url: URL, cache?: RequestCache): Promise<Document> {
  const response = await fetch(url.origin + url.pathname, { cache });
  if (!response.ok) throw new Error(`${url.pathname}: ${response.status}`);
  return new DOMParser().parseFromString(await response.text(), "text/html");
}
