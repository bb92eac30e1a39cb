/** `<kz-sandayi-score>` lives in `games/sandayi/score.element.ts`, and is fetched when needed. */

/** The folders, other than a game's, that have elements. */
const FEATURES = ["house", "site"];

export async function loadElement(tag: string): Promise<void> {
  const [, owner = "", ...name] = tag.split("-");
  const folder = FEATURES.includes(owner) ? owner : `games/${owner}`;
  await import(`../${folder}/${name.join("-")}.element.ts`);
}

export function loadElements(root: ParentNode): Promise<unknown> {
  const tags = [...root.querySelectorAll(".kz:not(:defined)")].map((each) => each.localName);
  return Promise.all([...new Set(tags)].map(loadElement));
}
