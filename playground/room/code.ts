/** A room's six digits, as people say, type and paste them. */

export function spaced(code: string): string {
  return `${code.slice(0, 3)} ${code.slice(3)}`;
}

/** Finds them in a link or a whole invitation too. */
export function readCode(typed: string): string | undefined {
  const text = typed.normalize("NFKC").replace(/\p{Cf}/gu, "");
  const linked = /room=(\d{6})(?!\d)/.exec(text)?.[1];
  const runs = text.match(/\d(?:[\s\p{Pd}.,、]*\d)*/gu)?.map((run) => run.replace(/\D/g, ""));
  const codes = new Set(runs?.filter((run) => run.length === 6));
  return linked ?? (codes.size === 1 ? [...codes][0] : undefined);
}
