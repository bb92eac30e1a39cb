/** What every page runs once. */
import { engine } from "../engine/engine";
import { watchLeaving } from "../ui/leave";
import { currentPage } from "../ui/page";
import { offerRestoreInNewApp, watchBackupButton } from "./backup-button";
import { guardDoubleTaps } from "./double-tap";
import { loadElements } from "./elements";
import { watchEngine } from "./engine-status";
import { watchLargeType } from "./large-type";
import { offerReload, watchImports } from "./missing-script";
import { arrive, watchNavigation } from "./navigation";
import { drawOfflineStatus, watchOffline } from "./offline";
import { mendArrays, warnOfOldLayout } from "./old-browsers";
import { watchRuleLinks } from "./rule-sheet";
import { offerTraditional, watchScriptSwitch } from "./script-switch";
import { watchSearch } from "./search-dialog";

function enterPage(): void {
  const { game, way } = currentPage();
  document.documentElement.toggleAttribute("data-linked", /\d\./.test(location.search));
  engine.show(game);
  if (game && way && way !== "sheet") engine.start();
  drawOfflineStatus();
  loadElements(document).catch(offerReload);
}

mendArrays();
guardDoubleTaps();
arrive();
watchImports();
watchLeaving();
watchEngine();
engine.addEventListener("change", warnOfOldLayout);
enterPage();
watchRuleLinks();
watchScriptSwitch();
watchNavigation(enterPage);
watchSearch();
watchLargeType();
watchBackupButton();
offerRestoreInNewApp();
offerTraditional();
watchOffline();
