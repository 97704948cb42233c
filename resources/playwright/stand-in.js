const { setTimeout: sleep } = require("node:timers/promises");
const { redirect } = require("./redirect.js");
const { TestRecord } = require("./test-record.js");

const pollMs = 25;
/** A page that has made no call for this long after an answer is taken to have finished. */
const quietMs = 300;
/** Beyond `lateMs`, how long to wait for a page. */
const patienceMs = 20_000;

/** One test's use of a server. index.d.ts describes the calls. */
class StandIn {
  #server;
  #record;
  #waitMs;
  #contexts = [];
  #earlierMistakes = 0;

  static async begin(server, lateMs) {
    const standIn = new StandIn(server, lateMs);
    standIn.#earlierMistakes = (await standIn.mistakes()).at(-1)?.number ?? 0;
    return standIn;
  }

  constructor(server, lateMs) {
    this.#server = server.removeAllListeners();
    this.#record = new TestRecord(server);
    this.#waitMs = lateMs + patienceMs;
    this.url = `http://127.0.0.1:${server.port}`;
  }

  async connect(context) {
    this.#contexts.push(context);
    await redirect(context, this.#server.port);
  }

  command(command) {
    return this.#server.command(command);
  }

  async fault(fault) {
    for (const kind of [fault.kind].flat())
      await this.command({ ...fault, command: "fault", kind });
    this.#record.expectEffectOf(fault);
  }

  failNext(kind) {
    return this.fault({ kind, count: 1, fail: 1 });
  }

  hangNext(kind) {
    return this.fault({ kind, count: 1, hang: 1 });
  }

  holdNext(kind) {
    return this.fault({ kind, count: 1, hold: "call" });
  }

  delayNext(kind, milliseconds) {
    return this.fault({ kind, count: 1, latency_ms: milliseconds });
  }

  async disconnectAtNext(kind) {
    const kinds = [kind].flat();
    const onSteering = ({ held }) => {
      if (!held.some((call) => kinds.includes(call.kind))) return;
      this.#server.off("steering", onSteering);
      // The holds of the other kinds go first. If the server has failed, the test's end says so.
      this.fault({ kind, count: 1 })
        .then(() => this.disconnect())
        .catch(() => {});
    };
    this.#server.on("steering", onSteering);
    await this.holdNext(kind);
  }

  async held() {
    return (await this.#until("a call to be held", (state) => state.held.length > 0)).held[0];
  }

  async release(held, reply = "ok") {
    await this.command({ command: "answer", call: held?.call, reply });
  }

  async disconnect() {
    await this.command({ command: "disconnect" });
  }

  async reset() {
    this.#server.removeAllListeners("steering");
    this.#record.takeUnusedFaults();
    await this.command({ command: "reset" });
  }

  async wall() {
    return (await this.#state()).wall;
  }

  async mistakes() {
    const { mistakes } = (await this.#state()).pages;
    return mistakes.filter((mistake) => mistake.number > this.#earlierMistakes);
  }

  async settle() {
    let seen = -1;
    let quietSince = 0;
    await this.#until("the page's calls to end", ({ held, pages }) => {
      const isBusy = pages.unanswered_calls > held.length || pages.wrong_windows > 0;
      if (isBusy || seen !== this.#record.events.length) quietSince = performance.now();
      seen = this.#record.events.length;
      return performance.now() - quietSince >= quietMs;
    });
  }

  /** Closes the pages, judges them, and leaves the server as new for the next test. */
  async end(testInfo, allowedMistakes) {
    const notes = [];
    // A page may go on calling for ever, which is no mistake.
    if (testInfo.status === "passed" && (await this.#state()).pages.connected > 0)
      await this.settle().catch((error) => notes.push(error.message));
    const wall = await this.wall();
    // Some mistakes show only when a page goes.
    for (const page of this.#contexts.flatMap((context) => context.pages())) await page.close();
    await this.#until("every page to go", (state) => state.pages.connected === 0);

    const mistakes = await this.mistakes();
    const describe = ({ title, text }) => `${title}: ${text}`;
    const isAllowed = ({ mistake }) => allowedMistakes.includes(mistake);
    const unused = (fault) => `This fault affected no call: ${JSON.stringify(fault)}`;
    const problems = [
      ...mistakes.filter((mistake) => !isAllowed(mistake)).map(describe),
      ...this.#record.turnedAway.map((origin) => `${origin} is not in allowOrigins.`),
      ...this.#record.takeUnusedFaults().map(unused),
    ];
    await this.reset();

    notes.push(...mistakes.filter(isAllowed).map((mistake) => `Allowed: ${describe(mistake)}`));
    notes.push(`The wall at the end: ${JSON.stringify(wall)}`);
    const report = [...problems, ...notes, ""].join("\n");
    return { problems, report, recording: this.#record.recording(testInfo.titlePath.join(" › ")) };
  }

  #state() {
    return this.command({ command: "state" });
  }

  async #until(what, isMet) {
    for (const deadline = performance.now() + this.#waitMs; performance.now() < deadline;) {
      const state = await this.#state();
      if (isMet(state)) return state;
      await sleep(pollMs);
    }
    throw new Error(`The stand-in waited ${this.#waitMs} ms in vain for ${what}.`);
  }
}

module.exports = { StandIn };
