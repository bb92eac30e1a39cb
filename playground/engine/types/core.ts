// Generated from the Python annotations by `python3 scripts/dev.py format`. Do not edit.

export type Advice<Action> = {
  action: Action;
  reason: Step;
};

export type Move = {
  seat: number;
  action: unknown;
};

export type Record = {
  format: number;
  game: string;
  revision: number;
  rules: unknown;
  deal: unknown;
  actions: Move[];
};

export type Step = {
  text: string;
  rule: string;
};

export type Weighing<Action> = {
  best: Action;
  reason: Step;
  loss: number;
  worth: string;
};
