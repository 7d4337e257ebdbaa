// Keeps the page's files, so that it opens at once and with no signal.

/** Both are written in by the build. The version is a hash of the files, so any change to them changes this script. */
declare const VERSION: string;
declare const FILES: { name: string; integrity?: string }[];

interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

// TypeScript cannot load its types for a worker beside those for a page.
const worker = self as unknown as {
  registration: ServiceWorkerRegistration;
  skipWaiting(): Promise<void>;
  addEventListener(type: 'install' | 'activate' | 'fetch', listener: (event: WorkerEvent) => void): void;
};

/** Caches belong to the whole host, which may have other copies of the page in other folders. */
const PREFIX = `warmup ${worker.registration.scope} `;
const CACHE = PREFIX + VERSION;

async function keepFiles(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map(({ name, integrity }) => new Request(name, { cache: 'reload', integrity })));
  await worker.skipWaiting();
}

async function deleteOlderFiles(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
}

async function answer(request: Request): Promise<Response> {
  const { origin, pathname } = new URL(request.url);
  const kept = await caches.match(origin + pathname.replace(/\/$/, '/index.html'), {
    cacheName: CACHE,
    ignoreVary: true,
  });
  // A copy, since some hosts redirect index.html, and a browser opens no page from a redirected response.
  return kept ? new Response(kept.body, kept) : fetch(request);
}

worker.addEventListener('install', (event) => event.waitUntil(keepFiles()));
worker.addEventListener('activate', (event) => event.waitUntil(deleteOlderFiles()));
worker.addEventListener('fetch', (event) => event.respondWith(answer(event.request)));
