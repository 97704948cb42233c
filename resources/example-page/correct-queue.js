// A queue to copy. It keeps what each window should show and what the plugin says it shows, and
// makes one call at a time for each window until the two agree. A word in [brackets] names the
// mistake that the lines below it prevent.

import { PluginClient } from "./client.js";

const callTimeoutMs = 1000;
const startUpTimeoutMs = 5000;
const pauseMs = 200;
const retries = 5;

const sleep = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

async function within(milliseconds, promise) {
  const timeout = sleep(milliseconds).then(() => Promise.reject(new Error("time-out")));
  return Promise.race([promise, timeout]);
}

/** A call that fails still resolves, so its code has to be checked. */
async function checked(reply) {
  const { code } = await reply;
  if (code !== 0) throw Object.assign(new Error(`code ${code}`), { code });
}

export class CorrectQueue {
  #port;
  #settings;
  #plugin;
  #ready;
  #isDestroyed = false;
  #windows = new Map();

  constructor(port, settings) {
    this.#port = port;
    this.#settings = settings;
    this.#ready = this.#startUp();
  }

  /** Resolves to whether the window shows the camera, once the queue has nothing more to try. */
  async play(wndId, camera) {
    if (!this.#windows.has(wndId)) this.#windows.set(wndId, { wndId, shown: null });
    const slot = this.#windows.get(wndId);
    slot.wanted = camera;
    await this.#update(slot);
    return slot.shown === camera;
  }

  stop(wndId) {
    return this.play(wndId, null);
  }

  // [player-never-destroyed] Call this when the view is left. Disconnecting destroys the player.
  // [destroy-before-create] Unlike destroyWnd, it cannot overtake a createWnd that is on its way.
  destroy() {
    this.#isDestroyed = true;
    return this.#plugin.disconnect();
  }

  /** Tries until it succeeds. Each try has a new connection, so an older one cannot land late. */
  async #startUp() {
    for (let tries = 1; !this.#isDestroyed; ++tries) {
      const plugin = (this.#plugin = new PluginClient());
      try {
        await within(startUpTimeoutMs * tries, this.#initialise(plugin));
        plugin.onPush = (push) => this.#onPush(push);
        plugin.onClose = () => this.#onConnectionLost();
        return;
      } catch {
        await plugin.disconnect();
        await sleep(Math.min(pauseMs * tries, startUpTimeoutMs));
      }
    }
  }

  async #initialise(plugin) {
    await plugin.connect(this.#port);
    await checked(plugin.command("system.startService", { type: "window" }));
    await checked(plugin.command("window.createWnd"));
    await checked(plugin.call("init", this.#settings));
  }

  #onConnectionLost() {
    this.#ready = this.#startUp();
    for (const slot of this.#windows.values()) this.#onShown(slot, null);
  }

  #onPush({ type, msg }) {
    const slot = type === 2 && this.#windows.get(msg.wndId);
    if (!slot) return;
    // [ghost-video] [wrong-camera] A start that timed out can still land, and then says so here.
    if (msg.result === 768) this.#onShown(slot, msg.cameraIndexCode);
    // After 770 the plugin reconnects by itself, so only 768 and 769 end a start.
    if (msg.result === 768 || msg.result === 769) slot.onStartEnded?.(msg);
  }

  #onShown(slot, camera) {
    slot.shown = camera;
    if (slot.shown !== slot.wanted) this.#update(slot);
  }

  /** Each window has one worker at most, which goes round again if anything changed meanwhile. */
  #update(slot) {
    slot.hasChanged = true;
    slot.worker ??= (async () => {
      while (slot.hasChanged) {
        slot.hasChanged = false;
        await this.#runTask(slot, slot.wanted);
      }
      slot.worker = null;
    })();
    return slot.worker;
  }

  async #runTask(slot, camera) {
    if (slot.shown === camera) return;
    let work = () => within(callTimeoutMs, camera ? this.#start(slot, camera) : this.#stop(slot));
    work = window.cuewatch?.track(camera ? `play ${camera}` : "stop", work) ?? work;

    for (let tries = 0; tries <= retries; ++tries) {
      // [start-before-init] No call goes out until init has answered with code 0.
      await this.#ready;
      // [stale-retry] A retry is dropped as soon as something else is wanted.
      if (this.#isDestroyed || slot.wanted !== camera || slot.shown === camera) break;
      try {
        return await work();
      } catch (error) {
        // [futile-retry] A code other than -1 says that the call itself is wrong.
        if (error.code && error.code !== -1) break;
        await sleep(pauseMs);
      }
    }
    work.end?.();
  }

  /** Code 0 only says that the start was accepted. The outcome comes as a push. */
  #start(slot, cameraIndexCode) {
    return new Promise((resolve, reject) => {
      slot.onStartEnded = (msg) => {
        if (msg.cameraIndexCode !== cameraIndexCode) return;
        if (msg.result === 768) resolve();
        else reject(new Error("could not start"));
      };
      // [camera-in-two-windows] The page chooses the window, so every try goes to the same one.
      const argument = { cameraIndexCode, wndId: slot.wndId };
      checked(this.#plugin.call("startPreview", argument)).catch(reject);
    });
  }

  async #stop(slot) {
    await checked(this.#plugin.call("stopMultiPlay", { list: [{ wndId: slot.wndId }] }));
    // [late-stop] This also runs after the time-out, when the stop has ended a newer video.
    this.#onShown(slot, null);
  }
}
