// The JavaScript queues under the load of queuebench.
// Usage: node --expose-gc queues.mjs PEER burst|steady now|later, or memory.
import fastq from 'fastq';
import PQueue from 'p-queue';
import pRetry from 'p-retry';

const words = process.argv.slice(2);
const isLater = words.includes('later');
const [roundSize, total] = words.includes('burst') ? [100_000, 100_000] : [100, 200_000];
const report = (size, unit, value) =>
  console.log(JSON.stringify({ name: words.join(' '), size, unit, value }));

let done = 0;
const count = () => { done += 1; };
const promiseWork = isLater ? () => new Promise((resolve) => setImmediate(resolve, 1)) : async () => 1;

// Each gives a function that submits one task. None has a time-out or retries, but the last.
const peers = {
  'fastq-callbacks'() {
    // Answering inside the call would recurse through a backlog, so "now" is the next microtask.
    const defer = isLater ? setImmediate : queueMicrotask;
    const queue = fastq((_, callback) => defer(callback), 16);
    return (then) => queue.push(1, then);
  },
  'fastq-inline'() {
    // Each task runs inside push(), which Cuewatch's rules forbid: there is never a line.
    const queue = fastq((_, callback) => callback(null), 16);
    return (then) => queue.push(1, then);
  },
  'fastq-promises'() {
    const queue = fastq.promise(promiseWork, 16);
    return (then) => queue.push(1).then(then);
  },
  'p-queue'() {
    const queue = new PQueue({ concurrency: 16 });
    return (then) => queue.add(promiseWork).then(then);
  },
  'p-queue-retry'() {
    const queue = new PQueue({ concurrency: 16, timeout: 1000 });
    return (then) => queue.add(() => pRetry(promiseWork, { retries: 5, minTimeout: 0 })).then(then);
  },
};

if (words.includes('memory')) {
  const size = 1_000_000;
  const queue = new PQueue({ concurrency: 16, autoStart: false });
  gc();
  const before = process.memoryUsage().heapUsed;
  for (let i = 0; i < size; i += 1) queue.add(() => i);
  gc();
  report(queue.size, 'bytes', (process.memoryUsage().heapUsed - before) / size);
} else {
  const submit = peers[words[0]]();
  const start = process.cpuUsage();
  while (done < total) {
    const end = done + roundSize;
    await new Promise((resolve) => {
      const then = () => { count(); if (done === end) resolve(); };
      for (let i = 0; i < roundSize; i += 1) submit(then);
    });
  }
  const { user, system } = process.cpuUsage(start);
  report(total, 'ns', ((user + system) * 1000) / total);
}
