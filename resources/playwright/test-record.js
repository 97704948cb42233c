/** What a server has said during one test. */
class TestRecord {
  /** The origins of the pages that were not let in. */
  turnedAway = [];
  events = [];

  #server;
  #conditions;
  #tasks = new Map();
  /** The faults that should have affected a call, and have not so far. */
  #unusedFaults = [];

  constructor(server) {
    this.#server = server;
    this.#conditions = Object.values(server.conditions);
    server.on("event", (event) => this.#add(event));
    server.on("turnedAway", (origin) => this.turnedAway.push(origin));
  }

  expectEffectOf(fault) {
    const { hold, fail, hang, latency_ms, answers } = fault;
    const isScripted = Array.isArray(answers) && answers.some((answer) => answer !== "ok");
    if (hold || fail === 1 || hang === 1 || latency_ms || isScripted)
      this.#unusedFaults.push(fault);
  }

  takeUnusedFaults() {
    return this.#unusedFaults.splice(0);
  }

  /** A recording of this test alone, for the window to open. */
  recording(title) {
    const { format, version } = this.#server.header;
    const origin = this.events[0]?.us ?? 0;
    const end = { us: this.events.at(-1)?.us ?? 0, event: "end" };
    const lines = [
      { format, version, title },
      ...this.#conditions.map((event) => ({ ...event, us: 0 })),
      ...[...this.events, end].map((event) => ({ ...event, us: event.us - origin })),
    ];
    return lines.map((line) => `${JSON.stringify(line)}\n`).join("");
  }

  #add(event) {
    this.events.push(event);
    if (event.event === "submitted") this.#tasks.set(event.task, event.options);
    if (event.title !== "Injected fault") return;
    const task = this.#tasks.get(event.task) ?? {};
    const choosesTask = ({ kind, subject }) =>
      (!kind || [kind].flat().includes(task.kind)) &&
      (!subject || task.subjects?.includes(subject));
    this.#unusedFaults = this.#unusedFaults.filter((fault) => !choosesTask(fault));
  }
}

module.exports = { TestRecord };
