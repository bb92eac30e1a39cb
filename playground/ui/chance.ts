/** All chance enters here, so a test that fixes `Math.random` fixes the game. */
export function randomSeed(): number {
  return Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);
}
