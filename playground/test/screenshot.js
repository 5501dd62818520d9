// Takes the picture of docs/playground.png from the built page.

import { fileURLToPath } from "node:url";

import { send, serve } from "./site.js";

const site = await serve();
const page = await site.open({ viewport: { width: 1280, height: 880 }, deviceScaleFactor: 1.5 });
await page.hover("#editor");
const command = page.locator(".cm-line", { hasText: "set_threshold:" });
while (!(await command.count())) await page.mouse.wheel(0, 200);
await command.evaluate((line) => line.scrollIntoView());
await send(page, "사람 임계값 0.5 말고 영점육으로 맞춰줘");
await send(page, "chnage the car treshold to one point five");
await page.locator("#message").pressSequentially("타겟에 멧돼지 추가해 줘");
await page.screenshot({ path: fileURLToPath(new URL("../../docs/playground.png", import.meta.url)) });
await site.close();
