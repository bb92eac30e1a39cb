import { expect, test } from "vitest";
import { mendAddress, mendLostAddress } from "../../playground/ui/address";

const PAGE = "https://example.org/sandayi/";
const VALUE = "1.eyJ-_9";

const NAMES = ["hand", "order", "house", "exercise", "replay", "book"];
const FIELDS = [...NAMES.map((name) => `${name}=${VALUE}`), "lesson=first-trick", "screen"];
const MANGLINGS: ((field: string) => string)[] = [
  (field) => `?${field}`,
  (field) => `?${encodeURIComponent(field)}`,
  (field) => `?${encodeURIComponent(encodeURIComponent(field))}`,
  (field) => `?from=x&amp;${field}`,
  (field) => `?from=x&amp;amp;${field}`,
  (field) => `?from=x&amp%3B${field}`,
  (field) => `?from=x&#38;${field}`,
  (field) => `?from=x%26${field}`,
  (field) => `?from=x?${field}`,
  (field) => `?from=%E4%ZZ%&${field}`,
  (field) => `??${field}?from=groupmessage`,
  (field) => `?from=x＆${field.replace("=", "＝").replace(".", "。")}`,
  (field) => `#?${field}`,
  (field) => `#follow-pair?${field}`,
  (field) => `?${field.replace("e", "e\u200b")}`,
  ...["。", ".", "）", ")", "】快来", "快来看", " see", "%", "/", '"', "%0A"].map(
    (tail) => (field: string) => `?${field}${tail}`,
  ),
];

test.each(FIELDS)("%s is read through every mangling", (field) => {
  const [name = "", value = ""] = field.split("=");
  for (const mangle of MANGLINGS) {
    const mended = mendAddress(PAGE + mangle(field));
    expect(mended.searchParams.get(name), mangle(field)).toBe(value);
    expect(mendAddress(mended.href).href).toBe(mended.href);
  }
});

test.each([
  ["#follow-pair。", "#follow-pair"],
  ["#follow-pair).", "#follow-pair"],
  ["#follow-pair%E3%80", "#follow-pair"],
  ["#follow%252Dpair", "#follow-pair"],
  ["##follow-pair#wechat_redirect", "#follow-pair"],
  ["#follow-pair?from=groupmessage", "?from=groupmessage#follow-pair"],
  ["?from=x%23follow-pair", "?from=x#follow-pair"],
  [`#hand=${VALUE}`, `?hand=${VALUE}`],
  [`?hand=${VALUE}&hand=2.x`, `?hand=${VALUE}`],
  ["#。", ""],
  ["#rd", ""],
])("%s becomes “%s”", (mangled, mended) => {
  expect(mendAddress(PAGE + mangled).href).toBe(PAGE + mended);
});

test.each(["", "?list", `?replay=${VALUE}&seat=0&at=12`, "?book=", "#三打一", "#__drawer"])(
  "a sound “%s” is left alone",
  (tail) => expect(mendAddress(PAGE + tail).href).toBe(new URL(PAGE + tail).href),
);

/** Where the 404 page ends up, given the pages that exist. */
function found(root: string, path: string): string | undefined {
  const pages = ["", "sandayi/", "sandayi/score/"].map((page) => new URL(root + page).pathname);
  let url = mendLostAddress(root + path);
  while (url && !pages.includes(url.pathname)) url = mendLostAddress(url.href);
  return url?.href.replace(new URL(root).href, "");
}

test.each([
  ["。", ""],
  ["sandayi", "sandayi/"],
  ["sandayi。", "sandayi/"],
  ["sandayi/。", "sandayi/"],
  ["sandayi/),", "sandayi/"],
  ["sandayi/%ZZ", "sandayi/"],
  ["sandayi/ see this", "sandayi/"],
  ["sandayi/，周五/周六", "sandayi/"],
  ["sandayi/index.html。", "sandayi/"],
  ["sandayi//score/", "sandayi/score/"],
  ["sandayi%2Fscore%2F", "sandayi/score/"],
  ["sandayi/%23follow-pair", "sandayi/#follow-pair"],
  ["sandayi/。#follow-pair", "sandayi/#follow-pair"],
  [`sandayi/score/%253Fhand%253D${VALUE}`, `sandayi/score/?hand=${VALUE}`],
  [`sandayi/score？hand=${VALUE}。`, `sandayi/score/?hand=${VALUE}`],
  [`sandayi/score/&hand=${VALUE}`, `sandayi/score/?hand=${VALUE}`],
  [`sandayi/score/hand=${VALUE}`, `sandayi/score/?hand=${VALUE}`],
  ["sandayi/scor", undefined],
  ["nowhere/", undefined],
])("the lost path %s leads to “%s”", (path, page) => {
  for (const folder of ["", "some/where/zh-hant/", "开桌/v1.0/"]) {
    expect(found(`https://example.org/${folder}`, path)).toBe(page);
  }
});

test("a lost address never leads to another host", () => {
  expect(mendLostAddress("https://example.org//example.com/。")?.host).toBe("example.org");
});
