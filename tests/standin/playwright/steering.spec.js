// The fixture's own calls and verdicts, on a page that has a server and an origin of its own.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { expect, test } from "./fixtures.js";

const files = {
  "/client.js": "../../../resources/example-page/client.js",
  "/eventemitter3.js": "node_modules/eventemitter3/dist/eventemitter3.esm.js",
};
const html = `<script src="http://127.0.0.1:15900/cuewatch.js"></script>
  <script type="importmap">{"imports": {"eventemitter3": "/eventemitter3.js",
                                        "p-timeout": "/node_modules/p-timeout/index.js"}}</script>`;
let site;

test.beforeAll(async () => {
  site = createServer(async ({ url }, response) => {
    const file = files[url] ?? (url.startsWith("/node_modules/") && `.${url}`);
    response.setHeader("Content-Type", file ? "text/javascript" : "text/html");
    response.end(file ? await readFile(new URL(file, import.meta.url)) : html);
  });
  await once(site.listen(0, "127.0.0.1"), "listening");
});
test.afterAll(() => site.close());

/** Looks for the plugin as the vendor's client does, and initialises it. */
async function startUp(page, firstPort = 15900) {
  await page.goto(`http://127.0.0.1:${site.address().port}/`);
  return page.evaluate(async (firstPort) => {
    const ask = (port) =>
      new Promise((resolve) => {
        const image = Object.assign(new Image(), { crossOrigin: "anonymous" });
        image.onload = () => resolve([port]);
        image.onerror = () => resolve([]);
        image.src = `http://127.0.0.1:${port}/imghttp/local?update=1`;
      });
    const ports = (await Promise.all([0, 1, 2, 3].map((index) => ask(firstPort + index)))).flat();
    window.plugin = new (await import("/client.js")).PluginClient();
    await plugin.connect(ports[0]);
    await plugin.command("window.createWnd");
    await plugin.call("init");
    return ports;
  }, firstPort);
}

const call = (page, ...call) => page.evaluate((call) => plugin.call(...call), call);
const play = (page, cameraIndexCode, wndId) =>
  call(page, "startPreview", { cameraIndexCode, wndId });

for (const port of [15900, 15950, 15970]) {
  test(`a page that asks for port ${port} has the stand-in to itself`, async ({
    page,
    standIn,
  }) => {
    expect(await startUp(page, port)).toEqual([port]);
    await play(page, `camera ${port}`, 1);
    expect(await standIn.wall()).toEqual({ 1: `camera ${port}` });
  });
}

test("a call is failed, held and released", async ({ page, standIn }) => {
  await startUp(page);
  await standIn.failNext("play");
  await play(page, "door", 1);
  await standIn.holdNext("play");
  const reply = play(page, "till", 2);
  const held = await standIn.held();
  expect(held.subject).toBe("till");
  expect(await standIn.wall()).toEqual({});
  await standIn.release(held);
  expect(await reply).toEqual({ code: 0 });
  expect(await standIn.wall()).toEqual({ 2: "till" });
  await expect(standIn.fault({ fail: 2 })).rejects.toThrow('"fail" must be');
});

test("p-queue's tasks are in the table", async ({ page, standIn }) => {
  await startUp(page);
  await standIn.holdNext("play");
  await page.evaluate(async () => {
    const { default: PQueue } = await import("/node_modules/p-queue/dist/index.js");
    const queue = new PQueue({ concurrency: 1 });
    window.cuewatch.watch(queue);
    for (const wndId of [1, 2, 3, 4])
      queue.add(() => plugin.call("startPreview", { cameraIndexCode: `c${wndId}`, wndId }));
  });
  const tasks = async () => (await standIn.command({ command: "state" })).tasks;
  await standIn.held();
  await expect.poll(tasks).toMatchObject({ queued: 3, running: 2 });
  await standIn.reset();
  await expect.poll(() => standIn.wall()).toEqual({ 1: "c1", 2: "c2", 3: "c3", 4: "c4" });
});

test("a start that lands after the test's last line is judged", async ({ page, standIn }) => {
  test.fail();
  await startUp(page);
  await standIn.delayNext("play", 2000);
  await page.evaluate(() => {
    plugin.call("startPreview", { cameraIndexCode: "door", wndId: 1 });
    return plugin.call("stopMultiPlay", { list: [{ wndId: 1 }] });
  });
});

test("a fault that affects no call fails the test", async ({ page, standIn }) => {
  test.fail();
  await standIn.failNext("close");
  await startUp(page);
});

test.describe("one test after another", () => {
  test.describe.configure({ mode: "default" });
  test.use({ allowedMistakes: ["futile-retry"] });

  for (const round of [1, 2]) {
    test(`round ${round} finds the stand-in as new`, async ({ page, standIn }) => {
      await standIn.fault({ kind: "play", subject: "door", answers: ["refuse", "ok"] });
      await startUp(page);
      expect(await play(page, "door", 1)).toMatchObject({ code: -1 });
      await play(page, "till", 2);
      await play(page, "yard", 9);
      await play(page, "yard", 9);
      expect(await standIn.wall()).toEqual({ 2: "till" });
      expect(await standIn.mistakes()).toMatchObject([{ mistake: "futile-retry" }]);
      await standIn.fault({ kind: "play", count: 1, hold: "answer" });
      await page.evaluate(() => void plugin.call("startPreview", { cameraIndexCode: "gate" }));
      await standIn.held();
    });
  }
});
