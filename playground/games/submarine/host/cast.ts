/** Who the evening's people are. Lists hold ids, so a name can change and its points stay. */
import { type Book, newId } from "../../../book/model";
import { personCalled, personKnownAs } from "../../../book/people";
import { distinct } from "../../../roster/picker";
import { type Evening, type Person, type Seating, seated } from "./evening";

/** The name shown for an id. No two are alike. */
export function namer({ people, present }: Evening): (id: string) => string {
  const ids = [...new Set([...present, ...people.map(({ id }) => id)])];
  const names = distinct(ids.map((id) => people.find((each) => each.id === id)?.name ?? id));
  return (id) => names[ids.indexOf(id)] ?? id;
}

export function named<T extends Seating>(evening: Evening, seating: T): T {
  const name = namer(evening);
  const teams = seating.teams.map((team) => team.map(name));
  return { ...seating, teams, waiting: seating.waiting.map(name) };
}

/** With the list as the host has just edited it. A name added there comes with no id. */
export function relisted(
  evening: Evening,
  book: Book | undefined,
  names: readonly string[],
  ids: readonly (string | undefined)[],
): Pick<Evening, "people" | "present" | "host"> {
  const shown = namer(evening);
  const veterans = new Set(evening.games.flatMap(seated));
  const people = new Map(evening.people.map((person) => [person.id, person]));
  const taken = new Set(ids);
  const inBook = (id: string): number | undefined => book && personKnownAs(book, id);
  const free = (id: string): boolean =>
    ![...taken].some((other) => other && (inBook(other) ?? other) === (inBook(id) ?? id));

  const returning = (name: string): string | undefined => {
    const person = book?.people[personCalled(book, [], name) ?? -1];
    const alike = [...veterans].filter((id) => shown(id) === name);
    return [...alike, ...(person ? [person.known_as ?? person.name] : [])].find(free);
  };
  const identify = (name: string, given?: string): string => {
    const back = given && veterans.has(given) ? undefined : returning(name);
    if (back) return back;
    const unused = (id: string): boolean =>
      free(id) && !veterans.has(id) && inBook(id) === undefined;
    const listed = evening.present.filter((id) => shown(id) === name);
    const id = given ?? [...listed, name].find(unused) ?? newId();
    if (shown(id) !== name) people.set(id, { id, name, retyped: true });
    return id;
  };
  const present = names.map((name, at) => {
    const id = identify(name, ids[at]);
    taken.add(id);
    return id;
  });
  // A name that has only just been added changes its id as it is retyped.
  const inPlace = present.length === evening.present.length;
  const host = inPlace && evening.host && present[evening.present.indexOf(evening.host)];
  return { people: [...people.values()], present, host: host || evening.host };
}

/** With the book's names, and with one place on the list for people merged there. */
export function agreed(evening: Evening, book: Book | undefined): Evening {
  const { games, seating, host } = evening;
  const inBook = (id: string): number | undefined => book && personKnownAs(book, id);
  const onceEach = (ids: string[]): string[] => {
    const who = ids.map((id) => inBook(id) ?? id);
    return ids.filter((id, at) => who.indexOf(inBook(id) ?? id) === at);
  };
  const person = (id: string): Person => {
    const own = evening.people.find((each) => each.id === id) ?? { id, name: id };
    const name = book?.people[inBook(id) ?? -1]?.name;
    return name && !own.retyped ? { id, name } : own;
  };
  const present = onceEach(evening.present);
  const next = seating ? seated(seating) : [];
  return {
    ...evening,
    people: [...new Set([...present, ...next, ...games.flatMap(seated)])].map(person),
    present,
    host: host && (present.find((id) => (inBook(id) ?? id) === (inBook(host) ?? host)) ?? host),
    seating: onceEach(next).length === next.length ? seating : undefined,
  };
}
