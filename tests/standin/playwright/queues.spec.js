// The example page's two queues under each of the usual faults.

import { expect, test } from "./fixtures.js";

async function playAndStop(page, standIn, name) {
  await page.goto(`${standIn.url}/queues.html`);
  const queue = await page.evaluateHandle(async (name) => {
    const [Queue] = Object.values(await import(`./${name}-queue.js`));
    return new Queue(15900, { appkey: "example", secret: "example", layout: "2x2" });
  }, name);
  const tell = (...call) => queue.evaluate((q, [verb, ...rest]) => q[verb](...rest), call);
  const step = (...call) => tell(...call).catch(() => {}); // The wall tells whether it worked.

  await step("play", 1, "door");
  expect(await standIn.wall(), "the door plays").toEqual({ 1: "door" });
  await step("stop", 1);
  await step("play", 1, "yard");
  await standIn.settle();
  expect(await standIn.wall(), "the yard plays").toEqual({ 1: "yard" });
}

test.underEachFault((fault) => {
  // Even on a busy machine, the last step is over before the late call lands.
  if (fault.startsWith("late")) test.use({ lateMs: 5000 });

  test("the correct queue", ({ page, standIn }) => playAndStop(page, standIn, "correct"));

  test("the naive queue", async ({ page, standIn }) => {
    test.fail(fault !== "slow init" && fault !== "hanging start");
    await playAndStop(page, standIn, "naive");
  });
});
