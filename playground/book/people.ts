/** A book's people. Each keeps their index for good, even once merged into another or removed. */
import type { Book, Lineup, Person, Row } from "./model";

type Pairs = [person: number, points: number][];

export function isPresent({ merged_into, removed }: Person): boolean {
  return typeof merged_into !== "number" && !removed;
}

/** Who this index now stands for. */
export function survivor({ people }: Book, person: number): number {
  return people[person]?.merged_into ?? person;
}

/** By `known_as`, or by the name of one who has none. A merged person answers to both. */
export function personKnownAs(book: Book, id: string): number | undefined {
  const found = book.people.findIndex(({ known_as, name }) => (known_as ?? name) === id);
  return found < 0 ? undefined : survivor(book, found);
}

function spelling(name: string): string {
  return name
    .normalize("NFKC")
    .replace(/[\s()]/g, "")
    .toLowerCase();
}

/** Who in the book goes, or first went, by this name. `shown` are the names on the page. */
export function personCalled(
  book: Book,
  shown: readonly string[],
  name: string,
): number | undefined {
  const { people } = book;
  const wanted = spelling(name);
  const lists = [shown, people.map((each) => each.name), people.map((each) => each.known_as)];
  return lists
    .flatMap((names) => names.flatMap((each, at) => (each && spelling(each) === wanted ? at : [])))
    .map((person) => survivor(book, person))
    .find((person) => !people[person]?.removed);
}

/** With each merged person replaced by their survivor, who keeps a place of their own if any. */
export function mergedLineup(book: Book, lineup: Lineup): Lineup {
  const placed = new Set(lineup.flat());
  return lineup.map((people) =>
    people.flatMap((person) => {
      const now = survivor(book, person);
      if (now !== person && placed.has(now)) return [];
      placed.add(now);
      return now;
    }),
  );
}

function pointsByPerson(row: Row): Pairs {
  return Array.isArray(row.people) ? row.people : [];
}

export function mergedRow(book: Book, row: Row): Row {
  const people = pointsByPerson(row).map(([person, points]) => [survivor(book, person), points]);
  return { ...row, lineup: mergedLineup(book, row.lineup), ...(people.length ? { people } : {}) };
}

export function peopleIn(row: Row): number[] {
  return [...row.lineup.flat(), ...pointsByPerson(row).map(([person]) => person)];
}

/** A book stays in format 1, which earlier releases read, while it has nothing that is new in 2. */
export function withPeople(book: Book, people: Person[]): Book {
  return { ...book, people, format: people.every(isPresent) ? 1 : 2 };
}

/** Someone removed comes back when a row or the line-up names them again. */
export function recalled(book: Book, named: readonly number[]): Book {
  if (!named.some((person) => book.people[person]?.removed)) return book;
  return withPeople(
    book,
    book.people.map((each, at) => (named.includes(at) ? { ...each, removed: undefined } : each)),
  );
}

export function merged(book: Book, person: number, into: number): Book {
  const [from, to] = [survivor(book, person), survivor(book, into)];
  if (from === to) return book;
  const people = recalled(book, [from, to]).people.map((each, at) =>
    survivor(book, at) === from ? { ...each, merged_into: to } : each,
  );
  const next = withPeople(book, people);
  const rows = book.rows.map((row) => mergedRow(next, row));
  return { ...next, lineup: mergedLineup(next, book.lineup), rows };
}

export function dismissed(book: Book, person: number): Book {
  const gone = survivor(book, person);
  const without = (lineup: Lineup): Lineup =>
    lineup.map((people) => people.filter((each) => each !== gone));
  const people = book.people.map((each, at) => (at === gone ? { ...each, removed: true } : each));
  const rows = book.rows.map((row) => ({ ...row, lineup: without(row.lineup) }));
  return { ...withPeople(book, people), lineup: without(book.lineup), rows };
}

function rowName({ rows }: Book, index: number): string {
  if (rows[index]?.type !== "hand") return "一行调整";
  return `第 ${rows.slice(0, index + 1).filter(({ type }) => type === "hand").length} 局`;
}

/** Why these two cannot be one person, if they cannot. */
export function mergeProblem(
  book: Book,
  person: number,
  into: number,
  teams: boolean,
): string | undefined {
  const apart = (lineup: Lineup): boolean =>
    lineup.filter((people) => people.includes(person) || people.includes(into)).length > 1;
  const clash = book.rows.findIndex(({ lineup }) => apart(lineup));
  if (clash >= 0) return `${rowName(book, clash)}里两人各占一方，不能合并。记错了就先改那一行。`;
  if (!teams && apart(book.lineup)) return "两人都在座，先换下一位再合并。";
  return undefined;
}

/** Why this person cannot be removed, if they cannot: nobody else's score may change. */
export function dismissalProblem(book: Book, person: number, teams: boolean): string | undefined {
  const alone = (lineup: Lineup): boolean =>
    lineup.some((people) => people.length === 1 && people[0] === person);
  const needed = book.rows.findIndex(
    (row) => alone(row.lineup) || pointsByPerson(row).some(([each]) => each === person),
  );
  if (needed >= 0) return `${rowName(book, needed)}记着这个人，不能删。可以合并，或者先改那一行。`;
  if (!teams && alone(book.lineup)) return "这个人还在座，先换下来再删。";
  return undefined;
}
