// Three tasks with time-outs and two retries each, in orders that fast-check's scheduler draws.
// Usage: node explore.mjs RUNS
import * as fc from 'fast-check';

const runs = Number(process.argv[2]);
let calls = 0;

// A time-out wins half of its races, and one call in eight fails.
const property = fc.asyncProperty(fc.scheduler(), fc.noBias(fc.nat(2 ** 27 - 1)), async (scheduler, luck) => {
  let ended = 0;
  let bits = luck;
  async function task() {
    for (let attempt = 0; attempt <= 2; attempt += 1) {
      calls += 1;
      const call = scheduler.schedule(Promise.resolve((bits & 7) !== 0));
      bits >>= 3;
      if (await Promise.race([call, scheduler.schedule(Promise.resolve(false))])) break;
    }
    ended += 1;
  }
  await scheduler.waitFor(Promise.all([task(), task(), task()]));
  return ended === 3;
});

// The first pass lets Node compile.
await fc.assert(property, { numRuns: runs, seed: 1 });
calls = 0;
const start = process.cpuUsage();
await fc.assert(property, { numRuns: runs, seed: 2 });
const { user, system } = process.cpuUsage(start);
console.log(JSON.stringify({ name: 'fast-check', size: runs, unit: 'us', value: (user + system) / runs }));
console.log(JSON.stringify({ name: 'fast-check', size: runs, unit: 'calls', value: calls / runs }));
