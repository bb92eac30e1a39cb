// Generated from the Python annotations by `python3 scripts/dev.py format`. Do not edit.
import type * as book from "./book";
import type * as core from "./core";
import type * as learn from "./learn";
import type * as match from "./match";
import type * as roster from "./roster";
import type * as table from "./table";

/** Each game adds its own line, and its own calls. */
export interface Games {}

export interface Calls<G extends keyof Games> {
  "book.check": {
    request: {
      book: book.BookGiven;
    };
    reply: Checked;
  };
  "book.describe": {
    request: {
      game: keyof Games;
    };
    reply: Seats;
  };
  "book.digest": {
    request: {
      book: book.BookGiven;
    };
    reply: book.Digest;
  };
  "book.export": {
    request: {
      book: book.BookGiven;
      kind: "text" | "csv";
      script?: "zh-Hans" | "zh-Hant";
    };
    reply: Exported;
  };
  "book.preview": {
    request: {
      book: book.BookGiven;
      before: book.Before;
      row: unknown;
    };
    reply: Preview;
  };
  "book.read": {
    request: {
      text: string;
      game: keyof Games;
    };
    reply: Checked;
  };
  "book.remedy": {
    request: {
      book: book.BookGiven;
    };
    reply: Remedied;
  };
  "book.season": {
    request: {
      books: readonly book.Digest[];
      same: { [key: string]: string };
    };
    reply: book.Season;
  };
  "book.sheet": {
    request: {
      book: book.BookGiven;
      page?: number;
    };
    reply: book.Sheet;
  };
  "book.situation": {
    request: {
      book: book.BookGiven;
      before: book.Before;
      lineup: readonly (readonly number[])[];
    };
    reply: Situated;
  };
  "engine.load": {
    request: {
      game: keyof Games;
    };
    reply: Loaded;
  };
  "game.act": {
    request: {
      record: { [key: string]: unknown };
      seat: number;
      action: Games[G]["action"];
    };
    reply: Recorded<Games[G]["action"], Games[G]["rules"], Games[G]["deal"]>;
  };
  "game.bot": {
    request: {
      view: { [key: string]: unknown };
      level: 1 | 2 | 3;
      seed?: number | null;
      seconds?: number | null;
    };
    reply: Chosen<Games[G]["action"]>;
  };
  "game.new": {
    request: {
      game: keyof Games;
      seed?: number | null;
      rules?: { [key: string]: unknown } | null;
      setup?: { [key: string]: unknown } | null;
    };
    reply: Recorded<Games[G]["action"], Games[G]["rules"], Games[G]["deal"]>;
  };
  "game.view": {
    request: {
      record: { [key: string]: unknown };
      seat: number | null;
      open?: boolean;
    };
    reply: Sight<Games[G]["view"]>;
  };
  "learn.contents": {
    request: {
      game: keyof Games;
    };
    reply: Contents;
  };
  "learn.exercise": {
    request: {
      game: keyof Games;
      kind: string;
      seed?: number | null;
      puzzle?: { [key: string]: unknown } | null;
      rules?: { [key: string]: unknown } | null;
    };
    reply: Posed;
  };
  "learn.lesson": {
    request: {
      game: keyof Games;
      lesson: string;
      moves: readonly Games[G]["action"][];
    };
    reply: learn.Scene<Games[G]["view"], Games[G]["action"]> | learn.Aside;
  };
  "roster.read": {
    request: {
      text: string;
    };
    reply: roster.Reading;
  };
  "rules.describe": {
    request: {
      game: keyof Games;
    };
    reply: core.RulesDescription;
  };
  "rules.resolve": {
    request: {
      game: keyof Games;
      rules?: { [key: string]: unknown } | null;
    };
    reply: Resolved;
  };
  "table.book": {
    request: {
      game: keyof Games;
      table: { [key: string]: unknown };
      title: string;
      date: string;
      script?: "zh-Hans" | "zh-Hant";
    };
    reply: AsBook;
  };
  "table.branch": {
    request: {
      game: keyof Games;
      record: { [key: string]: unknown };
      people: readonly table.JoinGiven[];
      options: table.OptionsGiven;
      seed: number;
    };
    reply: Turn<Games[G]["view"], Games[G]["action"]>;
  };
  "table.describe": {
    request: {
      game: keyof Games;
      rules: { [key: string]: unknown };
      setup: { [key: string]: unknown };
    };
    reply: Description;
  };
  "table.hint": {
    request: {
      game: keyof Games;
      table: { [key: string]: unknown };
      person: number;
    };
    reply: core.Advice<Games[G]["action"]>;
  };
  "table.lines": {
    request: {
      game: keyof Games;
      table: { [key: string]: unknown };
    };
    reply: Lines;
  };
  "table.open": {
    request: {
      game: keyof Games;
      people: readonly table.JoinGiven[];
      rules: { [key: string]: unknown };
      setup: { [key: string]: unknown };
      options: table.OptionsGiven;
      seed: number;
      career?: readonly table.Career[];
    };
    reply: Turn<Games[G]["view"], Games[G]["action"]>;
  };
  "table.run": {
    request: {
      game: keyof Games;
      table: { [key: string]: unknown };
      command: table.JoinGiven | table.Sit | table.Act<Games[G]["action"]> | table.Auto | table.NextGiven | table.EndGiven | table.AdjustGiven | table.ByPerson | table.Plain;
      now: number;
      seed: number;
    };
    reply: Turn<Games[G]["view"], Games[G]["action"]>;
  };
}

export type AsBook = {
  book: book.Book;
};

export type Checked = {
  book: StoredBook;
};

export type Chosen<Action = unknown> = {
  action: Action;
};

export type Contents = {
  lessons: Summarised[];
  kinds: Titled[];
};

export type Description = {
  top_level: 1 | 2 | 3;
  notes: core.Step[];
};

export type Exported = {
  text: string;
};

export type Lines = {
  names: string[];
  totals: number[];
  lines: table.Line[];
};

export type Loaded = {
  ops: string[];
};

export type Posed = {
  puzzle: { [key: string]: unknown };
  exercise: learn.Exercise;
};

export type Preview = {
  summary: string;
  steps: core.Step[];
  seats: (number | null)[];
  people: ([number, number])[];
  warning: string | null;
};

export type Recorded<Action = unknown, Rules = { [key: string]: unknown }, Deal = unknown> = {
  record: core.Record<Action, Rules, Deal>;
};

export type Remedied = {
  remedy: book.Remedy | null;
};

export type Resolved = {
  rules: { [key: string]: unknown };
};

export type Seats = {
  seats: number;
  teams: boolean;
};

export type Sight<View = unknown> = {
  view: View;
  turn: number[];
  over: boolean;
  scores?: number[];
};

export type Situated = {
  situation: match.Situation;
};

export type StoredBook = {
  format: 1 | 2;
  game: keyof Games;
  id: string;
  title: string;
  date: string;
  rules: { [key: string]: unknown };
  people: book.StoredPerson[];
  lineup: number[][];
  rows: book.StoredRow[];
  setup: { [key: string]: unknown };
  closed: boolean;
};

export type Summarised = {
  id: string;
  title: string;
  summary: string;
};

export type Titled = {
  id: string;
  title: string;
};

export type Turn<View = unknown, Action = unknown> = {
  table: unknown;
  kept: table.Kept<Action> | null;
  frame: table.Frame<View, Action>;
  now: number;
  bot: table.Due<View> | null;
  wake: number | null;
};
