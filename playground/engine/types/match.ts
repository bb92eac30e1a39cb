// Generated from the Python annotations by `python3 scripts/dev.py format`. Do not edit.
import type * as core from "./core";

export type Situation = {
  stage: string | null;
  marked: number[];
  mark: string | null;
  steps: core.Step[];
};

export type Standing = {
  key: number;
  name: string;
  total: number;
  place: number;
  hands: number;
};
