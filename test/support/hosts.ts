// What the tests of the package in other people's pages share. Everyone named in them is fictional.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, type FrameLocator, type Page } from 'playwright/test';
import sirv from 'sirv';
import { finishWithoutBreathing } from './advisor.js';

export const WELCOME = "Hi. I'm glad you're here.";
export const closingFor = (client = 'your client') => `the space you create for ${client} to feel heard.`;

export const STRICT_CSP =
  "default-src 'none'; script-src 'self'; style-src 'self'; img-src data:; require-trusted-types-for 'script'; trusted-types lit-html";

/** Serves a folder on loopback, with `pages` (HTML by path) laid over it. Each server is an origin of its own. */
export async function serve(folder: string, { pages = {}, headers = {} } = {}) {
  const serveFile = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, 'http://localhost');
    response.setHeaders(new Map(Object.entries(headers)));
    if (pathname === '/favicon.ico') response.writeHead(204).end();
    else if (pathname in pages) response.setHeader('content-type', 'text/html; charset=utf-8').end(pages[pathname]);
    else serveFile(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  };
}

/** A list that fills with the page's errors and warnings, which is also where a broken CSP shows. */
export function complaintsOf(page: Page) {
  const complaints: string[] = [];
  page.on('pageerror', (error) => complaints.push(error.message));
  page.on('console', (message) => ['error', 'warning'].includes(message.type()) && complaints.push(message.text()));
  return complaints;
}

/** From the welcome to a closing that speaks of `client`. */
export async function completeRitual(scope: Page | FrameLocator, client?: string) {
  await finishWithoutBreathing(scope);
  await expect(scope.getByText(closingFor(client)).first()).toBeVisible();
}
