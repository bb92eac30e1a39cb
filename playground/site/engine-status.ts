/** Shows the engine's progress, or why it failed. */
import { html } from "lit";
import { engine } from "../engine/engine";
import type { Failure } from "../engine/protocol";
import { hideBanner, showBanner } from "../ui/banner";
import { reloadPage } from "../ui/leave";
import { buildOf, fetchPage } from "../ui/page";

const CAUSES: Record<Failure, string> = {
  unsupported:
    "这个浏览器不支持 WebAssembly，或版本太旧。请换 Safari 16.4、Chrome 108 以上的浏览器。",
  network: "网络断了，规则引擎没下载完。",
  missing: "网站上找不到规则引擎的文件。",
  damaged: "规则引擎的文件下载得不完整。",
  stalled: "规则引擎很久没有回应，可能是网络太慢。",
  crashed: "规则引擎出错停下了。",
};

/** Once another build is published this one's files are gone, and no retry can find them. */
async function lookForNewBuild(): Promise<void> {
  const { state } = engine;
  const published = await fetchPage(new URL(location.href), "no-cache").catch(() => undefined);
  const build = published && buildOf(published);
  if (engine.state !== state || !build || build === buildOf(document)) return;
  showBanner("engine", "网站更新了，刷新后才能接着用。", [["刷新", reloadPage]]);
}

function draw(): void {
  const { state } = engine;
  if (state.name !== "loading") hideBanner("loading");
  if (state.name !== "failed") hideBanner("engine");
  if (state.name === "loading") {
    const percent = Math.round(state.fraction * 100);
    const words = percent < 100 ? "正在加载规则引擎" : "正在启动规则引擎";
    showBanner(
      "loading",
      html`${words}，可以先操作 <progress aria-label=${words} max="100" value=${percent}></progress>`,
    );
  } else if (state.name === "failed") {
    const detail = state.detail ? html`<small>${state.detail}</small>` : "";
    showBanner("engine", html`${CAUSES[state.cause]}填好的内容还在这一页上。${detail}`, [
      ["重试", () => engine.retry()],
    ]);
    void lookForNewBuild();
  }
}

export function watchEngine(): void {
  engine.addEventListener("change", draw);
  addEventListener("online", () => engine.retry());
}
