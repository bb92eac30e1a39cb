/** 打潜艇 in a room: the show on a big screen, and on each phone its owner's next move. */
import { html, nothing } from "lit";
import { again, onward } from "../../../room/at-table";
import { spaced } from "../../../room/code";
import { inTeamNames } from "../../../room/context";
import type { Invitation } from "../../../room/invite";
import type { Party } from "../../../room/party";
import { announce } from "../../../table/announce";
import { Countdown } from "../../../table/countdown";
import type { Host } from "../../../table/kit";
import type { Settings } from "../../../table/settings";
import { playEffect } from "../../../table/sound";
import { SUITS } from "../../../ui/cards";
import { button } from "../../../ui/controls";
import { refusal, steps } from "../../../ui/verdict";
import type { Cue } from "../show/director";
import { banner } from "../show/parts";
import type { Programme } from "../show/programme";
import { keepsake, Show, small } from "../show/show";
import { boatSign } from "../teams";
import type { View } from "../types";
import { helpless, hostButtons } from "./hosting";
import { Move } from "./move";
import { partyOf, programmeOf, type Room, timeLeft } from "./programme";
import { fleetSoFar, onlooking, ownBoats, waiting } from "./waiting";

export class SubmarineParty implements Party<"submarine"> {
  private readonly show: Show;
  private readonly move: Move;
  private readonly clock: Countdown;
  private room?: Room;
  /** Someone whose phone is not connected, and whom the owner has chosen to act for. */
  private helping?: number;

  constructor(
    host: Host,
    private readonly settings: () => Settings,
  ) {
    const redraw = (): void => host.requestUpdate();
    const time = (): ReturnType<typeof timeLeft> => (this.room ? timeLeft(this.room) : { lull: 0 });
    this.show = new Show(redraw, (cue) => this.call(cue));
    this.move = new Move(redraw);
    this.clock = new Countdown(
      host,
      () => (time().lull ? undefined : time().deadline),
      () => this.show.audible && this.room?.frame.phase === "playing" && playEffect("tick"),
    );
    // Never drawn: it turns the lesson's pages and ends a head count.
    new Countdown(host, () => time().lull, redraw);
  }

  /** Spoken as the shot lands, since the frame's own events would give the build-up away. */
  private call(cue: Cue): void {
    const { room } = this;
    if (!room || !this.show.audible || (cue.kind !== "splash" && cue.kind !== "blast")) return;
    const [call, piece] = [cue.kind === "blast" ? "hit" : "miss", cue.shot.team + cue.shot.rank];
    const events = [{ sound: "none" as const, seat: null, call, piece }];
    const { kit, frame } = room;
    const named: typeof kit.call = (event, tongue) => inTeamNames(frame, kit.call(event, tongue));
    announce({ ...kit, call: named }, { ...frame, events }, this.settings());
  }

  screen(room: Room, invitation: Invitation): unknown {
    this.room = room;
    const programme = programmeOf(room);
    const code = spaced(room.code);
    const door = html`<div class="kz-show-door">${invitation.qrCode()}<p>扫码加入 · 房号</p><b>${code}</b></div>`;
    const title = `房号 ${code} · ${programme.title}`;
    const whole = { ...programme, title, door, clock: this.clock.render() };
    return html`<div data-big data-screen="show">${this.show.render(whole, this.show.switches())}</div>`;
  }

  /** The owner's own move comes before anyone else's. */
  private task(room: Room, programme: Programme, view: View): unknown {
    const { frame, link, order } = room;
    const { ask, person, seat } = frame;
    if (ask && person !== null) {
      return this.move.render(programme, view, {
        key: `${programme.game}:${person}:${ask.id}`,
        team: view.team ?? "",
        boats: ask.boats ?? [],
        fleet: fleetSoFar(room, view),
        act: (action) => link.send({ type: "act", person, ask: ask.id, action }),
      });
    }
    const other = helpless(room).find((each) => each.phoneless || each.person === this.helping);
    if (!other) return undefined;
    const fleet = fleetSoFar(room, view).map((rank) => (other.seat === seat ? rank : null));
    return html`<p class="kz-party-news">请 <bdi>${other.name}</bdi> 来点，或者替这位点。</p>
      ${this.move.render(programme, view, {
        key: `${programme.game}:${other.person}:${other.ask}`,
        team: SUITS[other.seat] ?? "",
        boats: other.boats ?? [],
        fleet,
        act: (action) => order({ type: "act_for", person: other.person, ask: other.ask, action }),
      })}`;
  }

  private offers(room: Room): unknown {
    return helpless(room).map(({ person, name }) =>
      button(`${name}掉线了，我来替`, () => {
        this.helping = person;
        room.redraw();
      }),
    );
  }

  private body(room: Room, programme: Programme): unknown {
    const { frame, kit } = room;
    const { view, finale } = programme;
    if (finale || !view) return html`${finale && keepsake(finale)}${again(room)}`;
    const interlude = this.show.interlude({ ...programme, line: undefined });
    if (frame.phase === "settled") {
      return html`${small(interlude)}${steps("submarine", view.result?.steps ?? [])}${onlooking(room)}
        <div class="kz-party-thumb">
          ${room.owns ? button("下一局", () => room.order({ type: "start" }), { primary: true }) : onward(room, "准备好了")}
        </div>`;
    }
    if (interlude) return small(interlude);
    const task = partyOf(room).paused ? undefined : this.task(room, programme, view);
    const lapsed =
      frame.lapsed &&
      `上一步没等到你，电脑替你选了“${inTeamNames(frame, kit.words(frame.lapsed.action, false, view))}”。`;
    return (
      task ??
      html`${waiting(room, programme, view)}${this.offers(room)}${onlooking(room)}
        ${lapsed ? html`<p class="kz-note">${lapsed}</p>` : nothing}`
    );
  }

  private fleet(room: Room, { view }: Programme): unknown {
    return ownBoats(room).map(({ team, number }) => {
      const sea = view?.seas.find((each) => each.team === team);
      const state = sea?.afloat.includes(number) ? "afloat" : "sunk";
      return sea && html`<span>${boatSign(number, state)}<b>${sea.fleet[number - 1]}</b></span>`;
    });
  }

  phone(room: Room, tools: unknown): unknown {
    this.room = room;
    const { frame, link, me } = room;
    const programme = programmeOf(room);
    this.show.audible = this.settings().effects && !partyOf(room).screen;
    this.show.follow(programme);
    const moment = this.show.moment(programme);
    // Someone of another team may be looking at it.
    const lent = !frame.ask && helpless(room).length > 0;
    const team = programme.teams[frame.seat ?? -1];
    return html`<div class="kz-felt kz-waters kz-table kz-party" data-screen=${frame.phase === "ended" ? "final" : "party"} aria-busy=${link.busy}>
      <div class="kz-party-top">
        <header>
          ${team ? banner(team) : nothing}<bdi>${me?.name}</bdi>
          <p>${moment || lent ? nothing : this.fleet(room, programme)}</p>${this.clock.render()}
        </header>
        <div class="kz-party-body">
          ${link.refusal ? refusal("submarine", { ...link.refusal, message: inTeamNames(frame, link.refusal.message) }) : nothing}
          ${moment ? small(moment) : this.body(room, programme)}
        </div>
      </div>
      <div class="kz-table-tools" role="group" aria-label="房间工具">${tools}${hostButtons(room, programme)}</div>
    </div>`;
  }
}
