/**
 * Which rule a question is about. Chinese has no spaces and people use their own words, so a query
 * is cut into runs of one to three characters, and a run counts for more the fewer rules have it.
 */

export interface Vocabulary {
  /** Pairs of characters: a Traditional one, then its Simplified form. */
  folds: string;
  /** Each list's words mean its first. */
  same: string[][];
  skipped: string[];
}

export interface Entry {
  game: string;
  title: string;
  /** Other things that people call it. */
  keys: string[];
  sentences: string[];
  /** Advice, or a page to do something on: it gives way to a rule. */
  minor: boolean;
}

export interface Hit<E extends Entry> {
  entry: E;
  score: number;
  sentence: string;
  /** For each character of `sentence`, whether the query has it. */
  marked: boolean[];
}

/** By a run's length. A single character is often an accident. */
const RUN_WEIGHTS = [0, 0.45, 1, 0.5];
const WEIGHTS = { name: 2.4, names: 0.6, sentence: 0.9, text: 0.5, minor: 0.6 };
/** Parts of the best score: below one a hit is dropped; above the other, the page's game leads. */
const WORTH_SHOWING = 0.3;
const WORTH_LEADING = 0.36;
/** Parts of the weight of all the query's runs. Below the least, a hit shares a stray character. */
const LEAST_SHARE = 0.08;
const WORTH_QUOTING = 0.1;
/** An opening sentence of fewer characters brings the next with it. */
const SHORT = 28;

function anyOf(words: Iterable<string>): RegExp {
  const longestFirst = [...words].sort((a, b) => b.length - a.length);
  return new RegExp(longestFirst.join("|") || "$^", "g");
}

function runsOf(text: string): Map<string, number> {
  const runs = new Map<string, number>();
  for (const phrase of text.split(/[^\p{L}\p{N}]+/u)) {
    const units = phrase.match(/\d+|[a-z]+|./gu) ?? [];
    units.forEach((_, start) => {
      for (let size = 1; size < RUN_WEIGHTS.length && start + size <= units.length; size++) {
        runs.set(units.slice(start, start + size).join(""), RUN_WEIGHTS[size] ?? 0);
      }
    });
  }
  return runs;
}

type Runs = ReadonlyMap<string, number>;

interface Indexed<E> {
  entry: E;
  /** The title first. */
  names: Runs[];
  sentences: Runs[];
  all: Set<string>;
}

export class Ranking<E extends Entry> {
  private readonly folds = new Map<string, string>();
  private readonly meanings = new Map<string, string>();
  private readonly known: RegExp;
  private readonly indexed: Indexed<E>[];
  private readonly counts = new Map<string, number>();
  private readonly gameNames: RegExp;

  constructor(
    vocabulary: Vocabulary,
    entries: readonly E[],
    /** By game. */
    private readonly names: Record<string, string[]>,
  ) {
    for (const [old = "", now = ""] of vocabulary.folds.match(/../gu) ?? [])
      this.folds.set(old, now);
    for (const word of vocabulary.skipped) this.meanings.set(this.fold(word), "");
    for (const words of vocabulary.same) {
      const [first = "", ...others] = words.map((word) => this.fold(word));
      const meaning = this.meanings.get(first) ?? first;
      for (const word of [first, ...others]) this.meanings.set(word, meaning);
    }
    this.known = anyOf(this.meanings.keys());
    this.gameNames = anyOf(Object.values(names).flatMap((all) => all.map((n) => this.fold(n))));
    this.indexed = entries.map((entry) => {
      const names = [entry.title, ...entry.keys].map((name) => this.read(name));
      const sentences = entry.sentences.map((sentence) => this.read(sentence));
      const all = new Set([...names, ...sentences].flatMap((runs) => [...runs.keys()]));
      for (const run of all) this.counts.set(run, (this.counts.get(run) ?? 0) + 1);
      return { entry, names, sentences, all };
    });
  }

  /** Character for character. */
  private fold(text: string): string {
    return Array.from(text, (each) => this.folds.get(each) ?? each.toLowerCase()).join("");
  }

  private read(text: string): Runs {
    const plain = this.fold(text.normalize("NFKC")).replace(/\s+/g, "");
    return runsOf(plain.replace(this.known, (word) => this.meanings.get(word) ?? word));
  }

  private weigh(runs: Runs, among?: { has(run: string): boolean }): number {
    let sum = 0;
    for (const [run, weight] of runs) {
      if (among && !among.has(run)) continue;
      sum += weight * Math.log(1 + this.indexed.length / (this.counts.get(run) ?? 1));
    }
    return sum;
  }

  private hit({ entry, names, sentences, all }: Indexed<E>, asked: Runs, typed: Runs): Hit<E> {
    // A name counts in full only if the query has all of it.
    const byName = names.map((name, at) => {
      const shared = this.weigh(asked, name);
      return shared * (0.25 + (0.75 * shared) / (this.weigh(name) || 1)) * (at ? 1 : 1.1);
    });
    const bySentence = sentences.map((sentence) => this.weigh(asked, sentence));
    const best = Math.max(0, ...bySentence);
    const score =
      WEIGHTS.name * Math.max(...byName) +
      WEIGHTS.names * this.weigh(asked, { has: (run) => names.some((name) => name.has(run)) }) +
      WEIGHTS.sentence * best +
      WEIGHTS.text * this.weigh(asked, all);
    // A rule is stated first. A later sentence joins it if it has what the query still lacks.
    const lacking = new Map(
      [...asked].filter(([run]) => !names[0]?.has(run) && !sentences[0]?.has(run)),
    );
    const gains = sentences.map((each) => this.weigh(lacking, each));
    const most = Math.max(0, ...gains);
    const later = most > WORTH_QUOTING * this.weigh(asked) ? gains.indexOf(most) : 0;
    const opening = entry.sentences[0] ?? "";
    const more = entry.sentences[later || Number(opening.length < SHORT)];
    const sentence =
      more === undefined || more === opening ? opening : `${opening}${later > 1 ? "…" : ""}${more}`;
    const marked = this.marks(sentence, [asked, typed]);
    return { entry, score: entry.minor ? WEIGHTS.minor * score : score, sentence, marked };
  }

  private marks(sentence: string, queries: Runs[]): boolean[] {
    const folded = [...this.fold(sentence)];
    const asked = (run: string): boolean => queries.some((runs) => runs.has(run));
    const pairs = folded.map((each, at) => at > 0 && asked(folded[at - 1] + each));
    const single = queries[0]?.size === 1;
    return folded.map((each, at) => pairs[at] || pairs[at + 1] || (single && asked(each)));
  }

  /** The best first; but a game that the query names comes alone, and else the page's own leads. */
  find(query: string, pageGame?: string): Hit<E>[] {
    const folded = this.fold(query.normalize("NFKC"));
    const spoken: string[] = folded.match(this.gameNames) ?? [];
    const named = Object.keys(this.names).filter((game) =>
      this.names[game]?.some((name) => spoken.includes(this.fold(name))),
    );
    const rest = folded.replace(this.gameNames, "");
    const among = this.indexed.filter(({ entry }) => !named.length || named.includes(entry.game));
    const asked = this.read(rest);
    const least = LEAST_SHARE * this.weigh(asked);
    const hits = among
      .filter(({ all }) => (asked.size ? this.weigh(asked, all) > least : named.length))
      .map((each) => this.hit(each, asked, runsOf(rest)))
      .sort((a, b) => b.score - a.score);
    const top = hits[0]?.score ?? 0;
    const leads = ({ entry, score }: Hit<E>): number =>
      Number(entry.game === pageGame && score >= WORTH_LEADING * top);
    return hits
      .filter(({ score }) => score >= WORTH_SHOWING * top)
      .sort((a, b) => leads(b) - leads(a));
  }
}
