/** A rule link opens its paragraph over the page, so that a game or a form stays in sight. */
import { html } from "lit";
import { fetchPage } from "../ui/page";
import { openSheet } from "../ui/sheet";

const HEADING = ":is(h1, h2, h3, h4)";

const pages = new Map<string, Document>();

async function pageOf(url: URL): Promise<Document> {
  const page = pages.get(url.pathname) ?? (await fetchPage(url));
  pages.set(url.pathname, page);
  return page;
}

/** What follows a heading up to the next, less the live examples. */
function paragraphs(heading: Element, url: URL): Element[] {
  const found: Element[] = [];
  let next = heading.nextElementSibling;
  for (; next && !next.matches(`${HEADING}, :has(> ${HEADING})`); next = next.nextElementSibling) {
    if (!next.matches(".kz-slot")) found.push(document.importNode(next, true));
  }
  for (const slot of found.flatMap((each) => [...each.querySelectorAll(".kz-slot")])) slot.remove();
  for (const element of found.flatMap((each) => [each, ...each.querySelectorAll("*")])) {
    element.removeAttribute("id");
    const href = element.getAttribute("href");
    if (href) element.setAttribute("href", new URL(href, url).href);
  }
  return found;
}

async function showRule(url: URL): Promise<void> {
  const page = await pageOf(url).catch(() => undefined);
  const notes = await import("../house/margin-notes").catch(() => undefined);
  if (page) notes?.annotate(page);
  const heading = page?.getElementById(decodeURIComponent(url.hash.slice(1)));
  const found = heading ? paragraphs(heading, url) : [];
  if (page) notes?.askAgainIn(found, page);
  openSheet(
    heading?.textContent?.replace(/#$/, "") ?? "规则",
    html`${heading ? found : html`<p>网络不通，这条规则没取到。</p>`}
      <p><a href=${url.href}>到规则页看这一条</a></p>`,
  );
}

export function watchRuleLinks(): void {
  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a.kz-rule") : null;
    if (!(link instanceof HTMLAnchorElement) || event.metaKey || event.ctrlKey) return;
    event.preventDefault();
    void showRule(new URL(link.href));
  });
}
