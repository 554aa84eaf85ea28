// The web build's size, and its slowest frames in Chromium. Build it first with ./build.sh web.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { SITE, launch, openGame } from "../tests/web/browser.mjs";

const report = (what, figure, target) => console.log(what.padEnd(52), figure.padEnd(44), target);
const file = readFileSync(new URL("index.html", SITE));
report("index.html", `${(file.length / 1e6).toFixed(2)} MB; gzipped ${(gzipSync(file).length / 1e6).toFixed(2)} MB`, "3 MB gzipped");

/** The slowest frame in a trace, in ms of the page's thread: our own work, and with the browser's compiling of wasm on first use. */
function slowestFrame(events) {
  const isInside = (outer) => (inner) => inner !== outer && inner.tid === outer.tid && inner.ts >= outer.ts && inner.ts < outer.ts + outer.dur;
  const steps = events.filter(({ name }) => name.startsWith("wasm."));
  const compiles = steps.filter((step) => !steps.some((outer) => isInside(outer)(step)));
  const frames = events.filter(({ name }) => ["FireAnimationFrame", "EventDispatch"].includes(name));
  const slowest = (left) => Math.max(...frames.map((frame) => left.filter(isInside(frame)).reduce((time, { tdur }) => time - (tdur ?? 0), frame.tdur ?? 0)));
  return [slowest(compiles) / 1000, slowest([]) / 1000];
}

const browser = await launch();
for (const line of readFileSync(new URL("frames.tsv", import.meta.url), "utf8").trim().split("\n")) {
  const [address, keys] = line.split("\t");
  const slowest = [];
  for (let run = 0; run < 3; run++) {
    const context = await browser.newContext({ viewport: { width: 640, height: 360 } });
    const { page } = await openGame(context);
    await page.keyboard.press("m");
    await page.waitForTimeout(500);
    await browser.startTracing(page, { categories: ["devtools.timeline", "disabled-by-default-v8.wasm.detailed"] });
    await page.evaluate((address) => (location.hash = address), address);
    await page.waitForFunction(() => !/^(Working|Puzzlebox)/.test(document.getElementById("status").textContent), null, { polling: 100 });
    for (const key of keys.split(" ")) await page.keyboard.press(key);
    await page.waitForTimeout(2500);
    slowest.push(slowestFrame(JSON.parse(await browser.stopTracing()).traceEvents));
    await context.close();
  }
  const [own, whole] = [0, 1].map((part) => slowest.map((run) => run[part]).sort((one, other) => one - other)[1].toFixed(1));
  report(`Slowest wasm frame of #${address.slice(0, 29)}`, `${own} ms; ${whole} ms with compiling`, "8 ms");
}
await browser.close();
