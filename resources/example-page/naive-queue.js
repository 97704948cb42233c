// A queue as it is often written: an init promise, a time-out of 1 s, and 5 retries at the front.
// It works until the plugin is slow or fails. Copy correct-queue.js, not this.

import { PluginClient } from "./client.js";

export class NaiveQueue {
  #plugin = new PluginClient();
  #last;

  constructor(port, settings) {
    this.#last = this.#plugin
      .connect(port)
      .then(() => this.#plugin.command("window.createWnd"))
      .then(() => this.#plugin.call("init", settings));
    window.cuewatch?.watch(this);
  }

  play(wndId, cameraIndexCode) {
    const work = () => this.#call("startPreview", { cameraIndexCode, wndId });
    return this.add(work, { id: `play ${cameraIndexCode}` });
  }

  stop(wndId) {
    return this.add(() => this.#call("stopMultiPlay", { list: [{ wndId }] }), { id: "stop" });
  }

  destroy() {
    return this.#plugin.disconnect();
  }

  add(work) {
    const result = this.#last.then(async () => {
      for (let retries = 5; ; --retries) {
        const timeout = new Promise((_, reject) => setTimeout(reject, 1000, new Error("time-out")));
        try {
          return await Promise.race([work(), timeout]);
        } catch (error) {
          if (retries === 0) throw error;
        }
      }
    });
    this.#last = result.catch(() => {});
    return result;
  }

  async #call(name, argument) {
    const { code } = await this.#plugin.call(name, argument);
    if (code !== 0) throw new Error(`code ${code}`);
  }
}
