// The Playwright fixture. docs/testing-a-page.md shows its use, and index.d.ts describes each call.

const { writeFile } = require("node:fs/promises");
const { Server } = require("./server.js");
const { StandIn } = require("./stand-in.js");

const starts = ["play", "play_batch"];
const stops = ["close", "close_batch"];

const faultSetters = {
  "slow init": (standIn, ms) => standIn.delayNext("init", ms),
  "failed init": (standIn) => standIn.failNext("init"),
  "failed createWnd": (standIn) => standIn.failNext("createWnd"),
  "failed start": (standIn) => standIn.failNext(starts),
  "hanging start": (standIn) => standIn.hangNext(starts),
  "late start": (standIn, ms) => standIn.delayNext(starts, ms),
  "late stop": (standIn, ms) => standIn.delayNext(stops, ms),
  "dropped connection": (standIn) => standIn.disconnectAtNext(starts),
};
const usualFaults = Object.keys(faultSetters);

function setterOf(fault) {
  if (usualFaults.includes(fault)) return faultSetters[fault];
  throw new Error(`"${fault}" is not one of the usual faults: ${usualFaults.join(", ")}.`);
}

async function standInServer({ allowOrigins }, use) {
  const server = await Server.start(process.env.CUEWATCH_CLI ?? "cuewatch-cli", allowOrigins);
  await use(server);
  await server.stop();
}

async function standIn(
  { standInServer, context, usualFault, lateMs, allowedMistakes },
  use,
  testInfo,
) {
  const standIn = await StandIn.begin(standInServer, lateMs);
  await standIn.connect(context);
  if (usualFault) await setterOf(usualFault)(standIn, lateMs);
  await use(standIn);

  const { problems, report, recording } = await standIn.end(testInfo, allowedMistakes);
  if (testInfo.status === "skipped" || (testInfo.status === "passed" && !problems.length)) return;
  const path = testInfo.outputPath("cuewatch.jsonl");
  await writeFile(path, recording);
  await testInfo.attach("cuewatch-report", { body: report, contentType: "text/plain" });
  await testInfo.attach("cuewatch-recording", { path, contentType: "application/jsonl" });
  if (problems.length) throw new Error(problems.join("\n"));
}

function withStandIn(base) {
  const test = base.extend({
    allowOrigins: [[], { option: true, scope: "worker" }],
    allowedMistakes: [[], { option: true }],
    lateMs: [3000, { option: true }],
    usualFault: [null, { option: true }],
    standInServer: [standInServer, { scope: "worker" }],
    // It is automatic, so that a test which does not name it still reaches no other stand-in.
    standIn: [standIn, { auto: true, timeout: 120_000 }],
  });
  test.underEachFault = (declareTests, { except = [] } = {}) => {
    except.forEach(setterOf);
    for (const usualFault of usualFaults.filter((fault) => !except.includes(fault))) {
      test.describe(usualFault, () => {
        test.use({ usualFault });
        declareTests(usualFault);
      });
    }
  };
  return test;
}

module.exports = { withStandIn, usualFaults };
