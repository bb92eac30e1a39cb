/** The replies of `mahjong.analyse` and `mahjong.chance` (engines/kaizhuo/mahjong/analysis.py). */

export interface Worth {
  groups: string[];
  patterns: string[];
  tai: number;
  self_draw_tai: number;
}

export interface Useful {
  tile: string;
  left: number;
  least_tai: number;
  best: Worth;
}

export interface Line {
  discard: string | null;
  distance: number | null;
  waits: string[];
  left: number;
  useful: Useful[];
}

export interface Analysis {
  unseen: number;
  distance: number | null;
  win: Worth | null;
  lines: Line[];
}

export interface Chances {
  draws: number;
  exact: boolean;
  lines: { discard: string | null; chance: number }[];
}
