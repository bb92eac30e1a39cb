/** One person's stay in a room: its lobby, its table, and what lies over both. */
import { html, nothing, render } from "lit";
import type { GameName } from "../engine/protocol";
import type { Message } from "../engine/types/server";
import type { Unseen } from "../engine/types/table";
import type { Host, Kit } from "../table/kit";
import { Play } from "../table/play";
import { readSettings, type Settings, soundFields, writeSettings } from "../table/settings";
import { playEffect, setMusic } from "../table/sound";
import { Awake } from "../ui/awake";
import { toast } from "../ui/banner";
import { button } from "../ui/controls";
import { openSheet } from "../ui/sheet";
import { again, cueTurn, onward, placesWithSignals } from "./at-table";
import type { Context } from "./context";
import { historyOf } from "./history";
import { Invitation } from "./invite";
import { lobby } from "./lobby";
import { openRoomMenu } from "./menu";
import type { Party, PartyMaker } from "./party";
import { phraseButton, Talk } from "./phrases";
import { type About, type Hearer, RemoteLink, type RoomFrame, type Who } from "./remote-link";
import { Terms } from "./terms";

export interface Arrival<G extends GameName> extends Who {
  code: string;
  party?: PartyMaker<G>;
}

export class Stay<G extends GameName> {
  readonly link: RemoteLink<G>;
  private readonly code: string;
  private readonly play: Play<G>;
  private readonly party?: Party<G>;
  private readonly big: boolean;
  private readonly invitation: Invitation;
  private readonly terms = new Terms();
  private readonly talk: Talk;
  private readonly awake = new Awake();
  private settings: Settings;
  private about?: About;
  private last?: RoomFrame<G>;
  private drawSheet?: () => void;

  constructor(
    private readonly host: Host,
    private readonly kit: Kit<G>,
    { code, party, ...who }: Arrival<G>,
    door: Pick<Hearer<G>, "welcomed" | "ended">,
  ) {
    this.code = code;
    this.party = party && new party(host, () => this.settings);
    this.big = Boolean(who.screen);
    this.settings = readSettings(kit);
    this.talk = new Talk(this.redraw);
    this.invitation = new Invitation(code, this.redraw);
    this.link = new RemoteLink(code, who, {
      ended: door.ended,
      welcomed: (welcome) => {
        door.welcomed(welcome);
        void this.learnRules();
      },
      changed: (frame) => this.follow(frame),
      said: (member, phrase) => this.talk.say(this.nameOf(member), phrase),
      warned: ({ message }) => toast(message),
    });
    this.play = new Play(host, {
      kit,
      link: this.link,
      settings: () => this.settings,
      adjust: this.adjust,
      room: {
        history: historyOf(kit.game, this.link),
        hints: () => this.context.frame.room.policy.hints,
        unseen: () => this.unseen(),
        places: () => placesWithSignals(this.context),
        tools: () => phraseButton(this.context),
        onward: (label) => onward(this.context, label),
        again: () => again(this.context),
        openMenu: this.openMenu,
      },
    });
  }

  close(): void {
    this.link.close();
    this.awake.keep(false);
    setMusic(0);
  }

  /** Music and a wake lock may need a tap to start. */
  tapped(): void {
    this.awake.retry();
    this.tune();
  }

  /** Only once there is a frame. */
  private get context(): Context<G> {
    const { kit, code, link, about, order, sheet, redraw } = this;
    const frame = link.frame as RoomFrame<G>;
    const me = frame.room.members.find(({ member }) => member === link.member);
    const owns = frame.room.owner === link.member;
    return { kit, code, link, frame, me, owns, about, order, sheet, redraw };
  }

  private nameOf(member: number): string {
    return this.link.frame?.room.members.find((each) => each.member === member)?.name ?? "";
  }

  private async learnRules(): Promise<void> {
    if (this.about) return;
    const reply = await this.link.request<About>({ type: "rules" });
    if (reply.ok) this.about = reply;
    this.redraw();
  }

  private async unseen(): Promise<Unseen[]> {
    const reply = await this.link.request<{ unseen: Unseen[] }>({ type: "unseen" });
    if (!reply.ok) toast(reply.error.message);
    return reply.ok ? reply.unseen : [];
  }

  private readonly redraw = (): void => {
    this.host.requestUpdate();
    this.drawSheet?.();
  };

  private readonly order = async (message: Message): Promise<boolean> => {
    const reply = await this.link.request(message);
    if (!reply.ok && message.type !== "leave") toast(reply.error.message);
    return reply.ok;
  };

  private readonly sheet = (title: string, draw: (context: Context<G>) => unknown): void => {
    const body = document.createElement("div");
    const drawSheet = (): unknown =>
      render(html`<div class="kz kz-form">${draw(this.context)}</div>`, body);
    this.drawSheet = drawSheet;
    drawSheet();
    void openSheet(title, body).then(() => {
      if (this.drawSheet === drawSheet) this.drawSheet = undefined;
    });
  };

  private readonly openMenu = (): void =>
    openRoomMenu(this.context, this.invitation, this.terms, () =>
      soundFields(this.kit, this.settings, this.adjust),
    );

  private readonly adjust = (changes: Partial<Settings>): void => {
    this.settings = { ...this.settings, ...changes };
    writeSettings(this.kit, this.settings);
    if (changes.effects) playEffect("tile");
    this.follow();
  };

  private tune(): void {
    setMusic(this.link.connected && this.link.frame?.view ? this.settings.music : 0);
  }

  private follow(frame?: RoomFrame<G>): void {
    if (frame) {
      if (!this.party) this.play.follow(frame);
      cueTurn(frame, this.last, this.settings.effects);
      this.tellNews(frame, this.last);
      this.last = frame;
    }
    // A page that is shown again connects anew, so this also renews a lock that had ended.
    this.awake.keep(this.link.connected && (this.big || Boolean(this.link.frame?.view)));
    this.tune();
    this.redraw();
  }

  private tellNews({ room, events, phase }: RoomFrame<G>, last?: RoomFrame<G>): void {
    if (!last) return;
    const dealt = events.some(({ sound }) => sound === "dice" || sound === "shuffle");
    const voided = dealt && last.phase === "playing";
    const gone = last.room.members.find((old) =>
      room.members.every((each) => each.member !== old.member),
    );
    if (gone && events.some(({ call }) => call === "left"))
      this.talk.tell(gone.name, voided ? "走了，这一局作废重发" : "走了，电脑接着打");
    if (room.owner !== last.room.owner) this.talk.tell(this.nameOf(room.owner), "现在是房主");
    const known = last.room.members.map(({ member }) => member);
    for (const { member, name, waits, person } of phase === "lobby" ? [] : room.members)
      if (!known.includes(member))
        this.talk.tell(name, waits || person !== null ? "来了，下一局上场" : "来旁观了");
  }

  private screen(frame: RoomFrame<G>): unknown {
    const { party, context, invitation } = this;
    if (party && this.big) return party.screen(context, invitation);
    if (frame.phase === "lobby") return lobby(context, invitation, this.terms);
    if (!party) return this.play.render(frame);
    const tools = html`${button("菜单", this.openMenu)}${phraseButton(context)}`;
    return party.phone(context, tools);
  }

  render(): unknown {
    const { frame, connected } = this.link;
    if (!frame) return nothing;
    return html`<div class="kz-room" ?data-cut-off=${!connected}>
      ${this.screen(frame)}
      <div class="kz-room-news">
        ${connected ? nothing : html`<p class="kz-cut-off" role="status">网络断了，正在重连…</p>`}
        ${this.talk.render()}
      </div>
    </div>`;
  }
}
