// A small client for the plugin's protocol, so that this page needs nothing from the vendor.

export class PluginClient {
  #socket;
  #uuid = "";
  #sequence = 0;
  #unanswered = new Map();

  /** Called with the responseMsg of each push. */
  onPush = () => {};
  /** Called when the other side closes the connection. */
  onClose = () => {};

  connect(port) {
    this.#socket = new WebSocket(`ws://127.0.0.1:${port}/`);
    return new Promise((resolve, reject) => {
      this.#unanswered.set(undefined, { resolve, reject }); // The handshake's reply has no sequence.
      this.#socket.onopen = () => this.#socket.send('{"sequence":"0","cmd":"system.connect"}');
      this.#socket.onmessage = (message) => this.#receive(JSON.parse(message.data));
      this.#socket.onclose = () => {
        for (const call of this.#unanswered.values()) call.reject(new Error("no connection"));
        this.#unanswered.clear();
        this.onClose();
      };
    });
  }

  /** Resolves once the socket has closed. Unanswered calls never settle. */
  disconnect() {
    if (this.#socket.readyState === WebSocket.CLOSED) return Promise.resolve();
    return new Promise((resolve) => {
      this.#socket.onclose = resolve;
      this.#socket.close();
    });
  }

  /** Resolves to the responseMsg. A call that fails resolves too, with a code other than 0. */
  command(cmd, fields = {}) {
    const sequence = String(++this.#sequence);
    const frame = { cmd, ...fields, sequence, uuid: this.#uuid, timestamp: String(Date.now()) };
    this.#socket.send(JSON.stringify(frame));
    return new Promise((resolve, reject) => this.#unanswered.set(sequence, { resolve, reject }));
  }

  call(funcName, argument = {}) {
    const requestParams = { funcName, argument: JSON.stringify(argument) };
    return this.command("window.requestInterface", { requestParams });
  }

  #receive(frame) {
    if (frame.cmd) return this.onPush(frame.responseMsg);
    this.#uuid = frame.uuid;
    const call = this.#unanswered.get(frame.sequence);
    this.#unanswered.delete(frame.sequence);
    if (frame.errorCode) call?.reject(new Error(frame.responseMsg.msg));
    else call?.resolve(frame.responseMsg);
  }
}
