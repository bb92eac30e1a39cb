/**
 * Keeps the whole site, and serves the build that the user last accepted.
 *
 * Workbox's own routing would switch builds as soon as every tab had closed, and delete the old
 * one's scripts from under a tab still open. So Workbox only downloads, checking each file's hash.
 */
import { PrecacheController } from "workbox-precaching";
import { mendLostAddress } from "../ui/address";
import type { OfflineRequest, OfflineStatus } from "./protocol";

/** Written by scripts/steps/offline.py. A file with a hash in its name has no revision. */
declare const FILES: { url: string; revision: string | null; integrity: string }[];

interface Lasting extends Event {
  waitUntil(work: Promise<unknown>): void;
}
interface Events {
  install: Lasting;
  activate: Lasting;
  fetch: Lasting & { request: Request; respondWith(response: Promise<Response>): void };
  message: Lasting & MessageEvent<OfflineRequest>;
}
/** TypeScript's own types for a service worker cannot be loaded beside the DOM's. */
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener<Type extends keyof Events>(type: Type, on: (event: Events[Type]) => void): void;
};

/** Each file's URL, with its key in the cache. */
type Build = Record<string, string>;

const { scope } = self.registration;
const cacheName = `kaizhuo:${scope}`;
const ACCEPTED = `${scope}accepted-build-1`;
const precache = new PrecacheController({ cacheName });
precache.addToCacheList(FILES);
const newest: Build = Object.fromEntries(precache.getURLsToCacheKeys());

async function acceptedBuild(): Promise<Build | undefined> {
  return (await caches.match(ACCEPTED, { cacheName }))?.json();
}

async function accept(): Promise<void> {
  await (await caches.open(cacheName)).put(ACCEPTED, new Response(JSON.stringify(newest)));
}

/** Runs when a build arrives, not when it is accepted, since other tabs still run the old one. */
async function dropOlderBuilds(accepted: Build): Promise<void> {
  const wanted = new Set([ACCEPTED, ...Object.values(accepted), ...Object.values(newest)]);
  const cache = await caches.open(cacheName);
  for (const stored of await cache.keys()) {
    if (!wanted.has(stored.url)) await cache.delete(stored);
  }
}

async function activate(): Promise<void> {
  const accepted = await acceptedBuild();
  await (accepted ? dropOlderBuilds(accepted) : accept());
  await self.clients.claim();
}

function fileAt({ origin, pathname }: URL): string {
  return origin + pathname.replace(/\/$/, "/index.html");
}

/** The host's own 404 page is not kept, since some hosts will not serve it as a file. */
function notFound(): Response {
  const page = `<!doctype html><meta name="viewport" content="width=device-width">
    <title>没有这一页</title><h1>没有这一页</h1><p>网址可能抄错了。<a href="${scope}">回首页</a>`;
  return new Response(page, {
    status: 404,
    headers: { "Content-Type": "text/html;charset=utf-8" },
  });
}

async function answer(request: Request): Promise<Response> {
  const file = fileAt(new URL(request.url));
  const build = (await acceptedBuild()) ?? newest;
  if (build[file] || request.mode !== "navigate") {
    return (await caches.match(build[file] ?? file, { cacheName })) ?? fetch(request);
  }
  for (let url = mendLostAddress(request.url); url; url = mendLostAddress(url.href)) {
    if (build[fileAt(url)]) return Response.redirect(url, 302);
  }
  return fetch(request).catch(notFound);
}

async function reply({ data, ports }: Events["message"]): Promise<void> {
  if (data === "update") await accept();
  const accepted = (await acceptedBuild()) ?? newest;
  const updateWaiting = JSON.stringify(accepted) !== JSON.stringify(newest);
  ports[0]?.postMessage({ updateWaiting } satisfies OfflineStatus);
}

self.addEventListener("install", (event) => {
  event.waitUntil(precache.install(event).then(() => self.skipWaiting()));
});
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) => event.waitUntil(reply(event)));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  event.respondWith(answer(request).catch(() => fetch(request)));
});
