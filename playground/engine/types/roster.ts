// Generated from the Python annotations by `python3 scripts/dev.py format`. Do not edit.

export type Answer = {
  label: string;
  names: string[];
};

export type Question = {
  line: number;
  text: string;
  ask: string;
  at: number;
  answers: Answer[];
};

export type Reading = {
  names: string[];
  lines: number[];
  skipped: Skipped[];
  questions: Question[];
  notes: string[];
};

export type Skipped = {
  line: number;
  text: string;
  why: string;
  names: string[];
};
