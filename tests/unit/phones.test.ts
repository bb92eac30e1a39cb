// @vitest-environment happy-dom
/** Each browser is made to behave as its documentation says (docs/dev/browsers.md). */
import { afterEach, beforeEach, expect, test, vi } from "vitest";

const IPHONE = (version: string) =>
  `Mozilla/5.0 (iPhone; CPU iPhone OS ${version} like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148`;
const ANDROID = "Mozilla/5.0 (Linux; Android 14) AppleWebKit/537.36 Chrome/130.0.0.0 Safari/537.36";

const { domToPng } = vi.hoisted(() => ({ domToPng: vi.fn() }));
vi.mock("modern-screenshot", () => ({
  domToPng,
  createContext: async (_: unknown, options: object) => ({ ...options, drawImageCount: 0 }),
}));

function phone(userAgent: string, more: object = {}): void {
  vi.stubGlobal("navigator", { userAgent, language: "zh-CN", ...more });
}

function buttons(): Record<string, HTMLElement> {
  const all = [...document.querySelectorAll<HTMLElement>("dialog .kz-actions button")];
  return Object.fromEntries(all.map((each) => [each.textContent?.trim(), each]));
}

beforeEach(() => {
  vi.resetModules();
  document.body.replaceChildren();
});
afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

test.each([
  [`${IPHONE("17_5")} Safari Line/14.9.0`, 0, "LINE里下载不了"],
  [`${ANDROID} MicroMessenger/8.0.49`, 0, "微信里下载不了"],
  [ANDROID, 1, "正在下载"],
])("a file is downloaded only outside a chat app: %s", async (agent, downloads, words) => {
  phone(agent);
  const click = vi.spyOn(HTMLAnchorElement.prototype, "click").mockImplementation(() => {});
  vi.spyOn(URL, "createObjectURL").mockReturnValue("blob:file");
  void (await import("../../playground/ui/share")).saveFile("a.json", "{}", "application/json");
  expect(click).toHaveBeenCalledTimes(downloads);
  expect(document.querySelector("dialog")?.textContent).toContain(words);
  expect(document.querySelector("textarea")?.value).toBe("{}");
});

test.each([
  [`${IPHONE("17_5")} MicroMessenger/8.0.49`, 3, "none", ["发给别的应用"]],
  [ANDROID, 0, "0 1px red", ["发给别的应用", "下载图片"]],
])(
  "a picture is drawn and offered as the phone can: %s",
  async (agent, redraws, shadow, offers) => {
    const share = vi.fn(async (_: ShareData) => {});
    phone(agent, { canShare: () => true, share });
    const tile = document.createElement("b");
    tile.style.boxShadow = "0 1px red";
    domToPng.mockReset().mockImplementation(async ({ onCloneEachNode }) => {
      onCloneEachNode?.(tile);
      return `data:image/png;base64,${btoa("png")}`;
    });
    void (await import("../../playground/ui/share")).savePicture(document.body, "战绩");
    await vi.waitFor(() => expect(Object.keys(buttons())).toEqual(offers), { timeout: 10_000 });
    expect([domToPng.mock.calls[0]?.[0].drawImageCount, tile.style.boxShadow]).toEqual([
      redraws,
      shadow,
    ]);
    buttons().发给别的应用?.click();
    const file = share.mock.calls[0]?.[0].files?.[0];
    expect([file?.name, await file?.text()]).toEqual(["战绩.png", "png"]);
  },
);

test("a shared link asks LINE for the phone's own browser, and survives mending", async () => {
  const { toShare } = await import("../../playground/ui/links");
  const { mendAddress } = await import("../../playground/ui/address");
  const link = toShare("https://a.test/go/?hand=1.e30#rule");
  expect(link).toBe("https://a.test/go/?hand=1.e30&openExternalBrowser=1#rule");
  expect(mendAddress(link).href).toBe(link);
});

test.each([
  [IPHONE("18_3_1"), true, false],
  [IPHONE("18_4"), true, true],
  [IPHONE("17_0"), false, true],
])("a wake lock counts only where it works: %s, installed %s", async (agent, standalone, held) => {
  const lock = Object.assign(new EventTarget(), { release: vi.fn() });
  const request = vi.fn(async () => lock);
  phone(agent, { standalone, wakeLock: { request } });
  const awake = new (await import("../../playground/ui/awake")).Awake();
  awake.keep(true);
  await new Promise((resolve) => setTimeout(resolve));
  expect(awake.held).toBe(held);
  lock.dispatchEvent(new Event("release"));
  expect(awake.held).toBe(false);
  awake.retry();
  expect(request).toHaveBeenCalledTimes(held ? 2 : 0);
});

test("the phone's own voice comes first, and one that fails is not used again", async () => {
  phone(ANDROID, { language: "zh-TW" });
  const voices = [
    { lang: "zh-TW", voiceURI: "com.apple.eloquence.zh-TW.Eddy" },
    { lang: "zh_CN_#Hans", voiceURI: "cn" },
    { lang: "zh_TW_#Hant", voiceURI: "tw" },
  ];
  const tried: string[] = [];
  vi.stubGlobal("SpeechSynthesisUtterance", class {});
  vi.stubGlobal("speechSynthesis", {
    getVoices: () => voices,
    cancel: () => {},
    speak({ voice, onerror }: { voice: { voiceURI: string }; onerror(event: object): void }) {
      tried.push(voice.voiceURI);
      onerror({ error: tried.length === 1 ? "interrupted" : "language-unavailable" });
    },
  });
  const { speak } = await import("../../playground/ui/speech");
  expect([1, 2, 3, 4, 5].map(() => speak("碰"))).toEqual([true, true, true, true, false]);
  expect(tried).toEqual(["tw", "tw", "cn", voices[0]?.voiceURI]);
});

test("music plays through an iPhone's silent switch, and only while it is on", async () => {
  const audioSession = { type: "auto" };
  phone(IPHONE("17_5"), { audioSession });
  const { setMusic } = await import("../../playground/table/sound");
  setMusic(3);
  expect(audioSession.type).toBe("playback");
  setMusic(0);
  expect(audioSession.type).toBe("auto");
});

test("the browser is asked to keep the store once, when a book is first written", async () => {
  const persist = vi.fn(async () => true);
  phone(ANDROID, { storage: { persist } });
  const { writeStored } = await import("../../playground/ui/store");
  writeStored("table:mahjong", {});
  expect(persist).not.toHaveBeenCalled();
  writeStored("book:mahjong:a:1", {});
  writeStored("book:mahjong:a:2", {});
  expect(persist).toHaveBeenCalledOnce();
});
