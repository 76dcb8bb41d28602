import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { preview } from 'vite';
import which from 'which';

const QUIET = ['--disable-gpu', '--disable-quic', '--disable-background-networking'];

function findChromium() {
  const path = which.sync(process.env.EBRO_CHROMIUM ?? 'chromium', { nothrow: true });
  if (path) return path;
  throw new Error('There is no Chromium. Put "chromium" on PATH, or its path in EBRO_CHROMIUM.');
}

/** Serves the built page from a subfolder, as a static host might, and starts a browser. */
export async function startSession() {
  const browser = await chromium.launch({ executablePath: findChromium(), args: QUIET });
  const server = await preview({
    root: join(import.meta.dirname, '..'),
    base: '/playground/',
    preview: { host: '127.0.0.1', port: 0 },
  });
  const [url] = server.resolvedUrls.local;
  return { url, browser, close: () => Promise.all([browser.close(), server.close()]) };
}

/** Opens the page, and records what it and its worker request and complain of. */
export async function openPlayground({ browser, url }, options = {}) {
  const context = await browser.newContext({ viewport: { width: 1400, height: 900 }, ...options });
  const page = await context.newPage();
  const requests = [];
  const errors = [];
  context.on('request', (request) => requests.push(request));
  context.on('weberror', (error) => errors.push(error.error().message));
  context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  page.setDefaultTimeout(90_000);

  const settled = () => page.locator('#result[aria-busy=false]').waitFor();
  await page.goto(url);
  await settled();
  return {
    page,
    requests,
    errors,
    settled,
    textOf: (selector) => page.locator(selector).textContent(),
    textsOf: (selector) => page.locator(selector).allTextContents(),
    async fill(field, text) {
      await page.locator(field).fill(text);
      await settled();
    },
    async choose(group, name) {
      await page.getByRole('group', { name: group }).getByLabel(name, { exact: true }).check();
      await settled();
    },
    async press(...keys) {
      for (const key of keys) await page.keyboard.press(key);
      await settled();
    },
    /** The document, as the page shows it under "The result as JSON". */
    async json() {
      await page.locator('#json summary').click();
      const text = await page.locator('#json pre:not(:empty)').textContent();
      await page.locator('#json summary').click();
      await page.locator('#json pre:empty').waitFor({ state: 'attached' });
      return JSON.parse(text);
    },
  };
}
