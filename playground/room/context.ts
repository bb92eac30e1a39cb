/** What each part of a room's screen is drawn from. */
import type { GameName } from "../engine/protocol";
import type { Guest, Message } from "../engine/types/server";
import type { Kit } from "../table/kit";
import type { About, RemoteLink, RoomFrame } from "./remote-link";

export interface Context<G extends GameName> {
  kit: Kit<G>;
  code: string;
  link: RemoteLink<G>;
  frame: RoomFrame<G>;
  me?: Guest;
  owns: boolean;
  /** The game's rules in words. It comes just after the first frame. */
  about?: About;
  /** A refusal is shown to the person, and gives false. */
  order(message: Message): Promise<boolean>;
  /** Opens a sheet that is drawn again with each frame. */
  sheet(title: string, draw: (context: Context<G>) => unknown): void;
  redraw(): void;
}

/** The game's own words name teams by their suits. At a party they may have taken other names. */
export function inTeamNames({ seats, room }: RoomFrame<GameName>, words: string): string {
  const own = new Map(room.party?.teams.map((name, seat) => [seats[seat]?.name, name]));
  if (!own.size) return words;
  return words.replace(new RegExp([...own.keys()].join("|"), "g"), (suit) => own.get(suit) ?? suit);
}

export function guestAt({ room }: RoomFrame<GameName>, person: number): Guest | undefined {
  return room.members.find((each) => each.person === person);
}
