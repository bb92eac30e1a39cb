/** `search.json`, which scripts/steps/search.py writes, read under the rules in use. */
import type { GameName } from "../engine/protocol";
import { reword } from "../house/wording";
import type { RulesDescription } from "../ui/rules-form";
import { type Entry, Ranking, type Vocabulary } from "./ranking";

interface GameIndex {
  game: GameName;
  name: string;
  names: string[];
  description: RulesDescription;
  entries: { url: string; title: string; keys: string[]; lines: string[]; minor: boolean }[];
}

export interface SearchIndex extends Vocabulary {
  games: GameIndex[];
}

export interface Findable extends Entry {
  url: string;
  gameName: string;
}

function sentencesOf(lines: string[], { game, description }: GameIndex): string[] {
  const text = document.createElement("div");
  text.innerHTML = lines.map((line) => `<p>${line}</p>`).join("");
  reword(text, game, description);
  for (const part of text.querySelectorAll("[hidden]")) {
    (part.hasAttribute("data-row") ? part.closest("p") : part)?.remove();
  }
  const sentences = [...text.children].flatMap(
    (line) => line.textContent.match(/[^。]+。?[”」）]?/g) ?? [],
  );
  return lines.length && !sentences.length ? ["这一桌的规则用不到这一条。"] : sentences;
}

export function rankingOf(index: SearchIndex): Ranking<Findable> {
  const entries = index.games.flatMap((each) =>
    each.entries.map(({ lines, ...entry }) => ({
      ...entry,
      title: sentencesOf([entry.title], each).join(""),
      game: each.game,
      gameName: each.name,
      sentences: sentencesOf(lines, each),
    })),
  );
  const names = Object.fromEntries(index.games.map(({ game, names }) => [game, names]));
  return new Ranking(index, entries, names);
}
