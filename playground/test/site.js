// The built page on loopback, and a browser to open it in.

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";
import { preview } from "vite";

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };

export async function serve() {
  const root = fileURLToPath(new URL("..", import.meta.url));
  // Under a folder, as a static host would have it.
  const server = await preview({ root, base: "/try/", preview: { host: "127.0.0.1", port: 0 } });
  const url = server.resolvedUrls?.local[0] ?? "";
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim();
  const browser = await chromium.launch({ executablePath });
  /** @param {import("playwright-core").BrowserContext} profile */
  async function openTab(profile) {
    const page = await profile.newPage();
    await page.goto(url);
    await page.locator("#draft .card").waitFor();
    return page;
  }
  return {
    url,
    /** @param {import("playwright-core").BrowserContextOptions} options */
    open: async (options) => openTab(await browser.newContext(options)),
    /** @param {import("playwright-core").Page} page */
    openBeside: (page) => openTab(page.context()),
    close: () => Promise.all([browser.close(), server.close()]),
  };
}

/**
 * @param {import("playwright-core").Page} page
 * @param {string} text
 */
export async function send(page, text) {
  await page.fill("#message", text);
  await page.press("#message", "Enter");
}

/**
 * @param {import("playwright-core").Page} page
 * @param {string} spec
 */
export async function writeSpec(page, spec) {
  await page.locator(".cm-content").press("ControlOrMeta+a");
  await page.keyboard.insertText(spec);
}
