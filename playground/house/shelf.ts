/** Changing the house rules kept on this device. */
import type { GameName } from "../engine/protocol";
import { changeShelf, type HouseRules, readShelf } from "../ui/house-rules";

/** The same rules under the same name, or under that name with a number. */
function isCopy(other: HouseRules, house: HouseRules): boolean {
  const named = [other.name, other.name.replace(/ \(\d+\)$/, "")].includes(house.name);
  return named && JSON.stringify(other.rules) === JSON.stringify(house.rules);
}

/** The kept rules of the same name that say something else. */
export function namesake(game: GameName, house: HouseRules): HouseRules | undefined {
  return readShelf(game).saved.find((other) => other.name === house.name && !isCopy(other, house));
}

/** Keep these rules and use them. Others of the same name stay, and these get a number. */
export function keep(game: GameName, house: HouseRules, replacing?: string): void {
  changeShelf(game, ({ saved }) => {
    const others = saved.filter((other) => other.name !== replacing && !isCopy(other, house));
    let { name } = house;
    for (let copy = 2; others.some((other) => other.name === name); copy++) {
      name = `${house.name} (${copy})`;
    }
    return { saved: [{ name, rules: house.rules }, ...others], active: name };
  });
}

export function use(game: GameName, name: string | null): void {
  changeShelf(game, () => ({ active: name }));
}

export function discard(game: GameName, name: string): void {
  changeShelf(game, ({ saved, active }) => ({
    saved: saved.filter((each) => each.name !== name),
    active: active === name ? null : active,
  }));
}
