// The built-in scenario webcontrol-queue on p-queue and p-retry under fake timers.
// Usage: node sweep.mjs RUNS
import FakeTimers from '@sinonjs/fake-timers';
import PQueue from 'p-queue';
import pRetry from 'p-retry';

const runs = Number(process.argv[2]);
const clock = FakeTimers.install({ toFake: ['setTimeout', 'clearTimeout', 'Date'] });

const call = (chance) => new Promise((resolve, reject) => {
  setTimeout(() => (Math.random() < chance ? reject(new Error('failed')) : resolve()), 200);
});

async function attempt(work) {
  let timer;
  const timeout = new Promise((_, reject) => { timer = setTimeout(() => reject(new Error('late')), 1000); });
  try {
    await Promise.race([work(), timeout]);
  } finally {
    clearTimeout(timer);
  }
}

async function closeAll() {
  const results = await Promise.allSettled([1, 2, 3, 4].map(() => call(0.6)));
  if (results.some(({ status }) => status === 'rejected')) throw new Error('failed');
}

const script = [
  { at: 0, repeat: 10, retries: 5, work: () => call(0.1) },
  { at: 300, repeat: 10, retries: 5, work: () => call(0.6) },
  { at: 600, repeat: 10, retries: 5, work: () => call(0.6) },
  { at: 900, repeat: 10, retries: 5, work: () => call(0.1) },
  { at: 3400, repeat: 9, retries: 0, work: closeAll },
];

async function runOnce() {
  const queue = new PQueue({ concurrency: 1, autoStart: false });
  setTimeout(() => queue.start(), 1500);
  for (const { at, repeat, retries, work } of script) {
    for (let copy = 0; copy < repeat; copy += 1) {
      setTimeout(() => {
        queue.add(() => pRetry(() => attempt(work), { retries, minTimeout: 0 }))
          .catch(() => {});
      }, at + copy * 4000);
    }
  }
  await clock.runAllAsync();
}

// The first pass lets Node compile.
for (let run = 0; run < runs; run += 1) await runOnce();
const start = process.cpuUsage();
for (let run = 0; run < runs; run += 1) await runOnce();
const { user, system } = process.cpuUsage(start);
clock.uninstall();
console.log(JSON.stringify({ name: 'sweep', size: runs, unit: 'us', value: (user + system) / runs }));
