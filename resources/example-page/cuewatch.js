// Shows the tasks of a page's own queue in Cuewatch. Load it from the stand-in, before your code:
//
//   <script src="http://127.0.0.1:15900/cuewatch.js"></script>
//
// Without a stand-in it does not load, so call it through `window.cuewatch?.`.

(() => {
  const port = new URL(document.currentScript.src).port;
  const address = `ws://127.0.0.1:${port}/`;
  const socket = new WebSocket(`${address}cuewatch/tasks`);
  const send = WebSocket.prototype.send;
  const unsent = ["{}"]; // The stand-in closes a socket that stays silent.
  const running = new Set();
  let starting = null;
  let lastId = 0;

  socket.onopen = () => unsent.splice(0).forEach((frame) => send.call(socket, frame));

  function report({ id, name }, event, detail = "") {
    const text = String(detail?.message ?? detail).split("\n")[0].slice(0, 128);
    const frame = JSON.stringify({ id, name, event, text });
    if (socket.readyState === WebSocket.CONNECTING) unsent.push(frame);
    else if (socket.readyState === WebSocket.OPEN) send.call(socket, frame);
  }

  // A call to the plugin belongs to the task that is starting, or else to the only one running.
  WebSocket.prototype.send = function (data) {
    const task = starting ?? (running.size === 1 ? [...running][0] : null);
    const isCall = this.url === address && String(data).includes('"window.requestInterface"');
    if (!task || !isCall || socket.readyState > WebSocket.OPEN) return send.call(this, data);
    const frame = { ...JSON.parse(data), cuewatchTask: task.name };
    report(task, "called", frame.requestParams?.funcName);
    return send.call(this, JSON.stringify(frame));
  };

  /**
   * Shows a task as queued, and returns a function to run in place of `work`. Each run is an
   * attempt, which fails if `work` throws or rejects. Call the function's `end(reason)` when the
   * queue drops the task or gives it up.
   */
  function track(name, work) {
    const task = { id: ++lastId, name: `${String(name).slice(0, 100)} #${lastId}`, attempts: 0 };
    report(task, "queued");

    async function attempt(...parameters) {
      const number = ++task.attempts;
      const settle = (event, error) => {
        if (number === task.attempts && running.delete(task)) report(task, event, error);
      };
      report(task, "started");
      running.add(task);
      try {
        const result = await runAs(task, () => work.apply(this, parameters));
        settle("succeeded");
        return result;
      } catch (error) {
        settle("failed", error);
        throw error;
      }
    }
    attempt.end = (reason) => {
      running.delete(task);
      report(task, "ended", reason);
    };
    return attempt;
  }

  function runAs(task, work) {
    const outer = starting;
    starting = task;
    try {
      return work();
    } finally {
      starting = outer;
    }
  }

  /** Tracks every task of a p-queue, or of any queue whose `add(work, { id })` returns a promise. */
  function watch(queue) {
    const { add, clear } = queue;
    const waiting = new Set();
    queue.add = async (work, options) => {
      const attempt = track(options?.id ?? (work.name || "task"), work);
      const run = (...parameters) => {
        waiting.delete(attempt);
        return attempt(...parameters);
      };
      waiting.add(attempt);
      try {
        return await add.call(queue, run, options);
      } catch (error) {
        waiting.delete(attempt);
        attempt.end(error);
        throw error;
      }
    };
    if (!clear) return;
    queue.clear = () => {
      for (const attempt of waiting) attempt.end();
      waiting.clear();
      return clear.call(queue);
    };
  }

  window.cuewatch = { track, watch };
})();
