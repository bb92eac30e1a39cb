// Generated from the Python annotations by `python3 scripts/dev.py format`. Do not edit.
import type * as core from "./core";

export type Aside = {
  aside: string;
};

export type Exercise = {
  question: string;
  rows: Row[];
  options: Option[];
  steps: core.Step[];
  several: boolean;
};

export type Frame<View = unknown> = {
  view: View;
  say: core.Step | null;
  hurried: boolean;
};

export type Option = {
  right: boolean;
  text: string | null;
  cards: string[];
  tiles: string[];
  why: core.Step | null;
};

export type Prompt<Action = unknown> = {
  say: core.Step;
  task: string;
  action: Action;
};

export type Row = {
  label: string;
  text: string | null;
  cards: string[];
  tiles: string[];
};

export type Scene<View = unknown, Action = unknown> = {
  frames: Frame<View>[];
  prompt: Prompt<Action> | null;
  total: number;
};
