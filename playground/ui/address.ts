/**
 * Undoing what chat apps and pasting do to a link. It imports nothing, since the 404 page and the
 * service worker use it too.
 *
 * Every value that we put in a query is a word of ASCII, perhaps after a format such as `1.`, so
 * whatever follows that word is someone else's.
 */

const FIELD = /^[^\w=]*([\w-]+)(?:=\s*(\d+[.。](?=[\w-]))?([\w-]*))?/;
const ANCHOR = /^\s*([\p{L}\p{N}_-]+)/u;
/** An escaped ? or #, or a full-width ？ or ＃, which a browser takes for part of the path. */
const ESCAPED_TAIL = /(?=%(?:25)*(?:3F|23)|%EF%BC%(?:9F|83))/i;
/** WeChat adds these to links of its own accord. */
const FOREIGN_ANCHORS = ["rd", "wechat_redirect"];

function decoded(escapes: string): string {
  const bytes = Uint8Array.from(escapes.split("%").slice(1), (hex) => Number.parseInt(hex, 16));
  return new TextDecoder().decode(bytes);
}

/** With every layer of escaping off, and full-width marks made narrow. */
function plain(text: string): string {
  return text
    .replace(/%(?:25)+(?=[\da-f]{2})/gi, "%")
    .replace(/(?:%[\da-f]{2})+/gi, decoded)
    .normalize("NFKC")
    .replace(/[\p{Cf}\r\n]/gu, "")
    .replace(/&(?:amp;|#0*38;|#x26;)+/gi, "&");
}

/** The query and anchor in `tail`, whatever their order. Of two alike, the first counts. */
function mendTail(tail: string): string {
  const fields = new Map<string, string>();
  let anchor: string | undefined;
  for (const part of plain(tail).split(/(?=[?#&;])/)) {
    const words = part.slice(1);
    if (part.startsWith("#") && !/^[\w-]+=/.test(words)) {
      const word = ANCHOR.exec(words)?.[1];
      if (word && !FOREIGN_ANCHORS.includes(word)) anchor ??= word;
      continue;
    }
    const [, name, format = "", value] = FIELD.exec(words) ?? [];
    if (!name || fields.has(name)) continue;
    fields.set(name, value === undefined ? name : `${name}=${format.replace("。", ".")}${value}`);
  }
  const query = [...fields.values()].join("&");
  return (query && `?${query}`) + (anchor ? `#${anchor}` : "");
}

/** For a page that was found: only what follows its path can be wrong. */
export function mendAddress(href: string): URL {
  const { origin, pathname, search, hash } = new URL(href);
  return new URL(origin + pathname + mendTail(search + hash));
}

/** For a page that was not found: the next address to try, or undefined if none is left. */
export function mendLostAddress(href: string): URL | undefined {
  const { origin, pathname, search, hash } = new URL(href);
  const [route = "", ...escaped] = pathname.split(ESCAPED_TAIL);
  const folders = route.split(/\/|%(?:25)*2F/i).filter(Boolean);
  // The folders before the last are left alone: the site's own may be named anything.
  const last = plain(folders.pop() ?? "");
  const [, folder = "", rest = ""] = /^(?:index\.html|([\w-]+)(?![\w=-]))?(.*)/s.exec(last) ?? [];
  const path = ["", ...folders, ...(folder ? [folder] : []), ""].join("/");
  if (path === pathname) return undefined;
  // Words that ran into the link are dropped, up to any query or anchor among them.
  const tail = /^[\w-]+=/.test(rest) ? `?${rest}` : rest.replace(/^[^?#&]*/, "");
  return new URL(origin + path + mendTail(tail + escaped.join("") + search + hash));
}
