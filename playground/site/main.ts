/** What every page runs once. */
import { engine } from "../engine/engine";
import { showBanner } from "../shared/banner";
import { currentPage } from "../shared/page";
import { guardDoubleTaps } from "./double-tap";
import { loadElements } from "./elements";
import { watchEngine } from "./engine-status";
import { watchNavigation } from "./navigation";
import { drawOfflineStatus, watchOffline } from "./offline";
import { watchRuleLinks } from "./rule-sheet";
import { offerTraditional, watchScriptSwitch } from "./script-switch";
import { mendTheme } from "./theme";

function enterPage(): void {
  const { game, way } = currentPage();
  document.documentElement.toggleAttribute("data-linked", /\d\./.test(location.search));
  engine.show(game);
  if (way) engine.start();
  drawOfflineStatus();
  loadElements(document).catch(() =>
    // A browser remembers a failed import until the page is loaded again.
    showBanner("page", "网络不通，这一页没加载完。", [["重试", () => location.reload()]]),
  );
}

guardDoubleTaps();
watchEngine();
enterPage();
watchRuleLinks();
watchScriptSwitch();
watchNavigation(enterPage);
mendTheme();
offerTraditional();
watchOffline();
