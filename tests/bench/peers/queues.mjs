// The JavaScript queues under the load of queuebench.
// Usage: node --expose-gc queues.mjs PEER burst|again|steady now|later, or memory.
import fastq from 'fastq';
import PQueue from 'p-queue';
import pRetry from 'p-retry';

const words = process.argv.slice(2);
const isLater = words.includes('later');
const roundSize = words.includes('steady') ? 100 : 100_000;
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
  let submit = peers[words[0]]();
  const round = () => new Promise((resolve) => {
    if (words.includes('burst')) submit = peers[words[0]]();
    const end = done + roundSize;
    const then = () => { count(); if (done === end) resolve(); };
    for (let i = 0; i < roundSize; i += 1) submit(then);
  });
  // Whole rounds, until a million tasks or a second have passed. The first pass lets Node compile.
  const pass = async () => {
    const [start, end] = [process.cpuUsage(), performance.now() + 1000];
    done = 0;
    while (done < 1_000_000 && performance.now() < end) await round();
    const { user, system } = process.cpuUsage(start);
    return ((user + system) * 1000) / done;
  };
  await pass();
  const nanoseconds = await pass();
  report(done, 'ns', nanoseconds);
}
