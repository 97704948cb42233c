// Runs the story and draws it. What a real page would copy is in shop.js.

import { PluginClient } from "./client.js";
import { sleep, withFixedDelay, withGate } from "./shop.js";

const alarmAfterMs = 200;
const axisMs = 2500;
const playStates = { 768: "playing", 769: "could not start", 770: "stream fault", 816: "ended" };

/** One of the two cards: a way to start up, and the picture of its last run. */
class Card {
  #element;
  #startUp;
  #client = null;
  #began = 0;
  #bars = new Map();

  constructor(element, startUp) {
    this.#element = element;
    this.#startUp = startUp;
    element.querySelector(".view").append(document.querySelector("#view").content.cloneNode(true));
  }

  async run() {
    const client = (this.#client = new PluginClient());
    this.#reset("running", "Starting up…");
    client.onPush = (push) => this.#showPush(push);
    client.onClose = () => this.#reset("failed", "There is no connection to Cuewatch.");
    try {
      await client.connect(location.port);
      await client.command("system.startService", { type: "window" });
      await client.command("window.createWnd");
      this.#began = performance.now();
      const play = this.#startUp({ call: (...call) => this.#watch(client, ...call) });

      await sleep(alarmAfterMs);
      if (client !== this.#client) return;
      this.#openBar("alarm", "held by the page");
      const { code, msg } = await play("door", 1);
      this.#closeBar("alarm", "held");
      if (code === 336)
        this.#conclude("lost", "The alarm is lost: its start came before init, and got code 336.");
      else if (code !== 0) this.#conclude("failed", `The plugin said no: code ${code}, ${msg}.`);
    } catch (error) {
      this.#reset("failed", `The call was rejected: ${error.message}.`);
    }
  }

  /** Disconnects, and leaves the picture as it is. */
  async stop() {
    const client = this.#client;
    this.#client = null;
    this.#closeBars();
    if (this.#element.dataset.outcome === "running") this.#conclude("stopped", "Stopped early.");
    await client?.disconnect();
  }

  async #watch(client, name, argument) {
    if (client !== this.#client) return new Promise(() => {}); // A stopped run goes no further.
    if (name !== "init") this.#closeBar("alarm", "held");
    this.#openBar(name, "waiting");
    const reply = await client.call(name, argument);
    this.#closeBar(name, reply.code === 0 ? "ok" : "bad", `code ${reply.code}`);
    return reply;
  }

  #showPush({ type, msg }) {
    if (type !== 2) return;
    const tile = this.#element.querySelectorAll(".tile")[msg.wndId - 1];
    tile.classList.toggle("live", msg.result === 768);
    tile.querySelector("span").textContent = `${msg.cameraIndexCode} · ${playStates[msg.result]}`;
    if (msg.result !== 768) this.#conclude("failed", `The video failed: push ${msg.result}.`);
    else if (this.#startUp === withGate) this.#conclude("played", "The alarm waited, and plays.");
    else this.#conclude("played", "The alarm plays, by luck: init beat the delay this time.");
  }

  #reset(outcome, text) {
    this.#conclude(outcome, text);
    this.#closeBars();
    for (const lane of this.#element.querySelectorAll(".lane")) lane.replaceChildren();
    for (const tile of this.#element.querySelectorAll(".tile")) {
      tile.classList.remove("live");
      tile.querySelector("span").textContent = "";
    }
  }

  #conclude(outcome, text) {
    this.#element.dataset.outcome = outcome;
    this.#element.querySelector(".verdict").textContent = text;
  }

  #now() {
    return Math.min(99, ((performance.now() - this.#began) / axisMs) * 100);
  }

  #openBar(lane, text) {
    const bar = document.createElement("div");
    const label = document.createElement("span");
    const from = this.#now();
    bar.style.marginLeft = `${from}%`;
    label.textContent = text;
    this.#element.querySelector(`[data-lane=${lane}]`).replaceChildren(bar, label);
    const grow = () => (bar.style.width = `${this.#now() - from}%`);
    this.#bars.set(lane, { bar, label, grow, timer: setInterval(grow, 30) });
  }

  #closeBars() {
    for (const lane of [...this.#bars.keys()]) this.#closeBar(lane, "held");
  }

  #closeBar(lane, look, text) {
    const open = this.#bars.get(lane);
    if (!this.#bars.delete(lane)) return;
    clearInterval(open.timer);
    open.grow();
    open.bar.className = look;
    if (text) open.label.textContent = text;
  }
}

// Each run is a fresh start of the page, with a connection of its own.
let current = Promise.resolve(null);
function start(card) {
  current = current.then(async (previous) => {
    await previous?.stop();
    card.run();
    return card;
  });
}

for (const [id, startUp] of [["delay", withFixedDelay], ["gate", withGate]]) {
  const element = document.getElementById(id);
  const card = new Card(element, startUp);
  element.querySelector("button").onclick = () => start(card);
  if (new URLSearchParams(location.search).get("run") === id) start(card);
}

// The test suite reads the outcome from the console.
new MutationObserver((changes) => {
  for (const { target } of changes) console.info(`${target.id}: ${target.dataset.outcome}`);
}).observe(document.body, { subtree: true, attributeFilter: ["data-outcome"] });
