/** The screens before a room: typing its code or opening one, and giving a name. */
import { html, nothing } from "lit";
import type { GameName } from "../engine/protocol";
import { button, field } from "../ui/controls";
import { pageUrl } from "../ui/links";
import { problem } from "../ui/verdict";
import { spaced } from "./code";
import { nameForm } from "./name-form";
import { NO_ROOMS, roomUrl, screenUrl } from "./opening";
import { lastName, type Pass } from "./passes";

export interface GameTitle {
  game: GameName;
  title: string;
}

function porch(screen: string, inside: unknown, felt = "kz-felt", game?: GameName): unknown {
  return html`<div class="${felt} kz-lobby kz-door" data-game=${game ?? nothing} data-screen=${screen}>
    <div class="kz-form">${inside}</div>
  </div>`;
}

export interface Hall {
  games: readonly GameTitle[];
  passes: readonly Pass[];
  trouble?: string;
  enter(typed: string): void;
  open(game: GameName): void;
}

export function hall({ games, passes, trouble, enter, open }: Hall): unknown {
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    enter(String(new FormData(event.target as HTMLFormElement).get("code")));
  };
  const form = html`<form class="kz-row" @submit=${submit}>
    <input class="kz-input kz-code-input" name="code" aria-label="房号" placeholder="六位房号" inputmode="numeric"
      autocomplete="off" enterkeyhint="go" />
    <button class="kz-button kz-primary">进房间</button>
  </form>`;
  const recent = passes.slice(0, 3).map(
    ({ code, game }) => html`<a class="kz-button" href=${roomUrl(code)}
      >回到 ${spaced(code)}<small>${games.find((each) => each.game === game)?.title}</small></a>`,
  );
  const choices = games.map(({ game, title }) =>
    button(title, () => open(game), { name: `开房间：${title}` }),
  );
  return porch(
    "hall",
    html`${field("朋友开好了房间", form)} ${trouble ? problem(trouble) : nothing} ${recent}
      ${field("我来开房间", html`<div class="kz-actions">${choices}</div>`)}
      <p class="kz-note">不用注册，不用下载。把链接发到群里，朋友点开就入座；人不够，电脑来补。</p>`,
  );
}

export interface Threshold {
  code: string;
  kit: { game: GameName; title: string; felt: string; form: { emblem: unknown }; party?: object };
  /** Left out for the owner themselves. */
  owner?: string;
  trouble?: string;
  enter(name: string): void;
}

export function threshold({ code, kit, owner, trouble, enter }: Threshold): unknown {
  const heading =
    owner === undefined ? "房间开好了" : html`<bdi>${owner || "朋友"}</bdi>请你玩${kit.title}`;
  const inside = html`<div class="kz-emblem" aria-hidden="true">${kit.form.emblem}</div>
    <h2>${heading}</h2>
    <p class="kz-note">房号 ${spaced(code)}。起个名字，让大家认得你。</p>
    ${nameForm(lastName(), "进房间", enter)} ${trouble ? problem(trouble) : nothing}
    ${kit.party ? html`<a class="kz-button kz-quiet" href=${screenUrl(code)}>这台是电视或电脑？当大屏用</a>` : nothing}`;
  return porch("name", inside, kit.felt, kit.game);
}

export function waiting(words: string): unknown {
  return porch("waiting", html`<p role="status">${words}</p>`);
}

export function shut(words: string, way?: [label: string, act: () => unknown]): unknown {
  return porch(
    "shut",
    html`<p role="alert">${words}</p>
      <div class="kz-actions">
        <a class="kz-button" href=${pageUrl("join/?hall")}>别的房间</a>
        ${way ? button(...way, { primary: true }) : nothing}
      </div>`,
  );
}

export function noRooms(): unknown {
  return porch("static", html`${NO_ROOMS}<a class="kz-button" href=${pageUrl("")}>回首页</a>`);
}
