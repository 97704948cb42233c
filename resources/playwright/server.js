const { spawn } = require("node:child_process");
const { EventEmitter, once } = require("node:events");
const { connect } = require("node:net");
const { createInterface } = require("node:readline");

/**
 * A `cuewatch-cli serve` on a free port, and a connection to it in the attach protocol. It emits
 * "event" for each line of the recording, "steering" for that message, and "turnedAway" with the
 * origin of a page that was not let in.
 */
class Server extends EventEmitter {
  port = 0;
  header = null;
  /** The latest events that describe the queue and the layout, with which a recording begins. */
  conditions = {};

  #process;
  #closed;
  #socket;
  #unanswered = new Map();
  #lastId = 0;
  #errorOutput = "";
  #failure = null;

  static async start(program, allowOrigins) {
    const server = new Server(program, allowOrigins);
    await server.#attach();
    return server;
  }

  constructor(program, allowOrigins) {
    super();
    const origins = allowOrigins.map((origin) => `--allow-origin=${origin}`);
    this.#process = spawn(program, ["serve", "empty-wall", "--port=0", ...origins]);
    process.once("exit", () => this.#process.kill());
    this.#process.on("error", (error) => {
      this.#errorOutput = `${error.message}. Put cuewatch-cli on PATH, or set CUEWATCH_CLI to it.`;
    });
    createInterface({ input: this.#process.stderr }).on("line", (line) => {
      this.#errorOutput += `${line}\n`;
      const [, origin] = /--allow-origin (\S+)$/.exec(line) ?? [];
      if (origin) this.emit("turnedAway", origin);
    });
    this.#closed = new Promise((resolve) => this.#process.on("close", resolve));
    this.#closed.then(() => this.#fail(`The stand-in has ended. ${this.#errorOutput}`));
  }

  /** Resolves to the reply, or rejects with its error. */
  command(command) {
    return new Promise((resolve, reject) => {
      if (this.#failure) return reject(this.#failure);
      this.#unanswered.set(++this.#lastId, { resolve, reject });
      this.#socket.write(`${JSON.stringify({ ...command, id: this.#lastId })}\n`);
    });
  }

  async stop() {
    this.#socket.destroy();
    this.#process.kill();
    if (await this.#closed) throw new Error(`The stand-in has failed. ${this.#errorOutput}`);
  }

  async #attach() {
    const announced = [];
    for await (const line of createInterface({ input: this.#process.stdout })) {
      if (announced.push(line) === 3) break;
    }
    const [, port, address] = /:(\d+)\..*\n.*\nAttach at: (.+)/.exec(announced.join("\n")) ?? [];
    if (!address) {
      this.#process.kill();
      await this.#closed;
      throw new Error(`The stand-in did not start. ${this.#errorOutput}`);
    }
    this.#process.stdout.resume();
    this.port = Number(port);
    this.#socket = connect(process.platform === "win32" ? `\\\\.\\pipe\\${address}` : address);
    await once(this.#socket, "connect");
    this.#socket.on("close", () => this.#fail(`The stand-in has hung up. ${this.#errorOutput}`));
    createInterface({ input: this.#socket })
      .on("line", (line) => this.#receive(line))
      .on("error", (error) => this.#fail(error.message));
    await this.command({ command: "watch", protocol: 1 });
  }

  #receive(text) {
    const line = JSON.parse(text);
    if (line.format) {
      this.header = line;
    } else if (line.event) {
      if (line.event === "queue" || line.event === "layout") this.conditions[line.event] = line;
      this.emit("event", line);
    } else if (line.message === "steering") {
      this.emit("steering", line);
    } else if (line.message === "error") {
      this.#fail(line.error);
    } else if (line.message === "reply") {
      const call = this.#unanswered.get(line.id);
      this.#unanswered.delete(line.id);
      if (line.error) call?.reject(new Error(`The stand-in says: ${line.error}`));
      else call?.resolve(line);
    }
  }

  #fail(text) {
    this.#failure ??= new Error(text);
    for (const call of this.#unanswered.values()) call.reject(this.#failure);
    this.#unanswered.clear();
  }
}

module.exports = { Server };
