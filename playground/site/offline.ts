/** The page's side of offline mode: starting it, saying that it is ready, and offering an update. */
import { html, nothing, render } from "lit";
import { engine } from "../engine/engine";
import type { OfflineRequest, OfflineStatus } from "../offline/protocol";
import { hideBanner, showBanner, toast } from "../ui/banner";
import { chatApp, iosWindow } from "../ui/device";
import { leavePage } from "../ui/leave";
import { sharedUrl } from "../ui/links";

type State = "none" | "saving" | "ready" | "failed";
type InstallPrompt = Event & { prompt(): Promise<unknown> };

const WORDS: Record<State, string> = {
  none: "",
  saving: "正在把整站存到本机…",
  ready: "整站已存到本机，没有网络也能用。",
  failed: "整站还没存到本机，网络好了会再试。",
};

const HOME_SCREEN_ADVICE =
  "七天不来，Safari 可能清掉存的东西；添加到主屏幕就不会。不过那边一开始是空的，要先在这里备份，再到那边恢复。";

let state: State = "none";
let updateWaiting = false;
let installPrompt: InstallPrompt | undefined;

function ask(request: OfflineRequest): Promise<OfflineStatus> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    navigator.serviceWorker.controller?.postMessage(request, [port2]);
  });
}

function update(): Promise<boolean> {
  return leavePage(undefined, () => ask("update"));
}

/** For a page that cannot go on with this build. It waits for the newest to be stored. */
export async function updateNow(): Promise<boolean> {
  if (!navigator.serviceWorker?.controller) return leavePage();
  const registration = await navigator.serviceWorker.getRegistration();
  await registration?.update().catch(() => {});
  const worker = registration?.installing ?? registration?.waiting;
  while (worker && !["activated", "redundant"].includes(worker.state))
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  return update();
}

function installOffer(): unknown {
  const install = async (): Promise<void> => {
    await installPrompt?.prompt();
    installPrompt = undefined;
    drawOfflineStatus();
  };
  if (installPrompt) return html`<button type="button" @click=${install}>装到桌面</button>`;
  // iOS has no prompt.
  return iosWindow() === "browser" && !chatApp() ? HOME_SCREEN_ADVICE : nothing;
}

/** The footer is part of each page, so this runs again after every navigation. */
export function drawOfflineStatus(): void {
  document.documentElement.dataset.offline = state;
  const footer = document.getElementById("kz-offline");
  const updateButton = html`<button type="button" @click=${update}>更新到新版本</button>`;
  const offers = html`${installOffer()}${updateWaiting ? updateButton : nothing}`;
  if (footer) render(html`${WORDS[state]}${state === "ready" ? offers : nothing}`, footer);
}

async function refresh(): Promise<void> {
  if (!navigator.serviceWorker.controller) return;
  ({ updateWaiting } = await ask("status"));
  if (state === "saving") toast(WORDS.ready);
  state = "ready";
  drawOfflineStatus();
  if (!updateWaiting) return;
  showBanner("update", "有新版本，可以更新了。", [
    ["以后再说", () => hideBanner("update")],
    ["更新", update],
  ]);
}

function enter(next: State): void {
  state = next;
  drawOfflineStatus();
}

async function save(): Promise<void> {
  if (engine.state.name !== "ready" || state === "saving") return;
  if (state === "ready" || navigator.serviceWorker.controller) return;
  enter("saving");
  const registration = await navigator.serviceWorker.register(sharedUrl("sw.js")).catch(() => {});
  const worker = registration?.installing ?? registration?.waiting;
  // After a forced reload the site is stored, but this page is not served from the store.
  if (!worker) enter(registration?.active ? "ready" : "none");
  worker?.addEventListener("statechange", () => {
    if (worker.state === "redundant" && state === "saving") enter("failed");
  });
}

async function lookForUpdate(): Promise<void> {
  if (document.hidden) return;
  await save();
  const registration = await navigator.serviceWorker.getRegistration();
  await registration?.update().catch(() => {});
}

/** Plain HTTP and some chat apps' browsers have no service worker; the site works on without. */
export function watchOffline(): void {
  if (!("serviceWorker" in navigator)) return;
  navigator.serviceWorker.addEventListener("controllerchange", refresh);
  engine.addEventListener("change", save);
  addEventListener("online", lookForUpdate);
  document.addEventListener("visibilitychange", lookForUpdate);
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    installPrompt = event as InstallPrompt;
    drawOfflineStatus();
  });
  void refresh();
}
