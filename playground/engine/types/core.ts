// Generated from the Python annotations by `python3 scripts/dev.py format`. Do not edit.

export type Advice<Action = unknown> = {
  action: Action;
  reason: Step;
};

export type Choice = {
  value: string | number | boolean | null;
  label: string;
};

export type Move<Action = unknown> = {
  seat: number;
  action: Action;
};

export type PresetDescription = {
  name: string;
  label: string;
  help: string;
  rules: { [key: string]: unknown };
};

export type Record<Action = unknown, Rules = { [key: string]: unknown }, Deal = unknown> = {
  format: number;
  game: string;
  revision: number;
  rules: Rules;
  deal: Deal;
  actions: Move<Action>[];
};

export type RulesDescription = {
  defaults: { [key: string]: unknown };
  switches: SwitchDescription[];
  presets: PresetDescription[];
};

export type Step = {
  text: string;
  rule: string;
};

export type SwitchDescription = {
  name: string;
  kind: "flag" | "choice" | "number" | "table" | "named";
  label: string;
  help: string;
  rule: string;
  choices: Choice[];
  low: number;
  high: number;
  only_with: { [key: string]: (string | number | boolean)[] };
  rows_only_with: { [key: string]: { [key: string]: (string | number | boolean)[] } };
};

export type Weighing<Action = unknown> = {
  best: Action;
  reason: Step;
  loss: number;
  worth: string;
};
