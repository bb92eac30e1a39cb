// Generated from the Python annotations by `python3 scripts/dev.py format`. Do not edit.
import type * as core from "./core";

export type Aside = {
  aside: string;
};

export type Frame = {
  view: unknown;
  say: core.Step | null;
  hurried: boolean;
};

export type Prompt = {
  say: core.Step;
  task: string;
  action: unknown;
};

export type Scene = {
  frames: Frame[];
  prompt: Prompt | null;
  total: number;
};
