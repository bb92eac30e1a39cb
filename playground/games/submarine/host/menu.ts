/** What the host needs now and then: the big screen, the voice, earlier games, closing up. */
import { html, nothing } from "lit";
import { button, choice, field, toggle } from "../../../ui/controls";
import { pageUrl } from "../../../ui/links";
import { closeSheet, openSheet } from "../../../ui/sheet";
import { findVoice, UNHEARD } from "../../../ui/speech";
import { offerRestore } from "./backup";
import { bookUrl } from "./book";
import { closeEvening } from "./closing";
import { type HostDesk, saveBackup } from "./desk";
import { teamSheet } from "./people";
import { showSlips } from "./slips";

export const BIG_SCREEN = "screen";

function closing<T>(act: (value: T) => unknown): (value: T) => void {
  return (value) => {
    closeSheet();
    act(value);
  };
}

export function offerBigScreen(desk: HostDesk): Promise<void> {
  const address = pageUrl(`submarine/host/?${BIG_SCREEN}`);
  const second = (): unknown => open(address, "kaizhuo-screen", "popup,width=1280,height=720");
  const mirror = (): void => desk.set({ mirror: true });
  return openSheet(
    "大屏",
    html`<div class="kz kz-host-sheet">
      <p>讲规则、放炮声、点名、颁奖，都在大屏上。上面没有谁藏在哪里。</p>
      ${field("用电脑主持", button("另开一个大屏窗口", closing(second)), { help: "把新窗口拖到电视或投影上，它会跟着这个浏览器里的主持台走。" })}
      ${field("用手机主持", button("换成投屏画面", closing(mirror)), { help: "手机横过来，用系统的屏幕镜像投到电视上，照常点。" })}
    </div>`,
  );
}

export function bookLink({ evening }: HostDesk): unknown {
  return evening.games.some((game) => game.result)
    ? html`<a class="kz-button" href=${bookUrl(evening.id)}>记分簿</a>`
    : nothing;
}

export function openMenu(desk: HostDesk, awake: boolean): Promise<void> {
  const { evening, scene } = desk;
  const games = evening.games.map(({ result, reopened }, at) => ({
    value: at,
    label: `第 ${at + 1} 局${reopened ? "（没改完）" : result ? "" : "（没打完）"}`,
  }));
  const voice = toggle(
    "手机念口令",
    evening.voice,
    closing((on) => desk.set({ voice: on })),
  );
  const silent = findVoice() ? undefined : "这个浏览器没有中文语音，可能念不出来";
  const help = silent ?? (evening.voice ? UNHEARD : undefined);
  const seating = scene?.game;
  const teams = (): unknown =>
    seating && openSheet("这一局的分组", html`<div class="kz">${teamSheet(seating)}</div>`);
  return openSheet(
    "更多",
    html`<div class="kz kz-host-sheet">
      ${field("手机念口令", voice, { inline: true, help })}
      ${
        games.length > 1
          ? field(
              "看看、改改别的局",
              choice(
                "哪一局",
                games,
                +evening.at,
                closing((at) => desk.show(at)),
              ),
            )
          : nothing
      }
      <div class="kz-host-menu">
        ${button("看分组", teams)} ${button("印纸条", () => seating && showSlips(seating))}
        ${button(
          "有人来、有人走",
          closing(() => desk.set({ at: "names" })),
        )} ${bookLink(desk)}
        ${button("导出备份", () => saveBackup(desk.evening))}
        ${button("从备份恢复", () => offerRestore(desk))} ${button("散场", () => closeEvening(desk))}
      </div>
      <p class="kz-note">${awake ? "主持期间屏幕保持常亮。" : "这个浏览器没能让屏幕常亮，请把自动锁屏调长一些。锁屏不会丢记录。"}</p>
    </div>`,
  );
}
