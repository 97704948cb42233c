// Runs Cuewatch and its peers in turn, and prints medians and their ratios.
// Usage: node compare.mjs BIN_FOLDER PEERS_FOLDER [SUITE...]
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';

const [bin, peers, ...wanted] = process.argv.slice(2);
const work = mkdtempSync(join(tmpdir(), 'cuewatch-bench-'));
process.on('exit', () => rmSync(work, { recursive: true }));
const sizes = [1000, 100_000, 1_000_000];

const output = (program, words) =>
  execFileSync(program, words, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'ignore'] });
const figures = (program, words) =>
  output(program, words).split('\n').filter((line) => line.startsWith('{')).map(JSON.parse);
const ours = (name, ...words) => figures(join(bin, name), words.map(String));
const theirs = (name, ...words) => figures('node', ['--expose-gc', join(peers, name), ...words.map(String)]);

const median = (values) => values.slice().sort((a, b) => a - b)[values.length >> 1];
const number = (value) => Number(value.toPrecision(3)).toLocaleString('en');
const growth = (large, small) => `${number(large / small)}x`;
const row = (first, ...cells) =>
  console.log(first.padEnd(46) + cells.map((cell) => String(cell).padStart(20)).join(''));

/** Takes each measure once a round, so that all meet the same weather. Gives their medians. */
function inTurn(measures, rounds = 7) {
  const values = Array.from({ length: rounds }, () => measures.map((measure) => measure()));
  return measures.map((_, i) => median(values.map((round) => round[i])));
}

/** The times and the peak memory of cuewatch-cli, from GNU time. */
function commandLine(...words) {
  const report = join(work, 'time');
  const { status } = spawnSync('time', ['-o', report, '-f', '%U %S %e %M', join(bin, 'cuewatch-cli'), ...words], { stdio: 'ignore' });
  if (status !== 0) throw new Error(`cuewatch-cli ${words.join(' ')} ended with ${status}`);
  const [user, system, wall, kilobytes] = readFileSync(report, 'utf8').split(' ').map(Number);
  return { cpu: user + system, wall, megabytes: kilobytes / 1000 };
}

const scenarios = {
  'a backlog of one repeated step': (size) => `queue.limit = 16\n[[step]]\ndo = "work"\nfail = 0.1\nrepeat = ${size}\n`,
  'a backlog that is cleared': (size) => `queue.paused = true\n[[step]]\ndo = "work"\nrepeat = ${size}\n[[step]]\nat_ms = 1\ndo = "clear"\n`,
  'explicit steps on a wall': (size) => `queue.limit = 4\ncontrol.play.fail = 0.1\n${Array.from({ length: size },
    (_, i) => `[[step]]\nat_ms=${i * 99}\ndo="play"\ncamera="c${i % 7}"\nwindow=${(i % 4) + 1}\n`).join('')}`,
};

const pausedScenarios = {
  'named tasks': (size) => `queue = { limit = 16, paused = true }\n[[step]]\ndo = "work"\nname = "job"\nfail = 0.1\nrepeat = ${size}\n`,
  'steps with expectations': (size) => `queue = { limit = 4, paused = true }\ncontrol.play.fail = 0.1\n${Array.from({ length: size },
    (_, i) => `[[step]]\ndo="play"\ncamera="c${i % 7}"\nwindow=${(i % 4) + 1}\nexpect.state="succeeded"\n`).join('')}`,
};

function scenarioFile(name, size) {
  const file = join(work, `${name}-${size}.toml`);
  if (!existsSync(file)) writeFileSync(file, { ...scenarios, ...pausedScenarios }[name](size));
  return file;
}

function printFigures(name, ...words) {
  if (!existsSync(join(bin, name))) return console.log(`${name} is not in this build`);
  for (const figure of ours(name, ...words)) row(figure.name, figure.size.toLocaleString('en'), `${number(figure.value)} ${figure.unit}`);
}

/** Prints the median of each figure that `measure` gives for each size, and how it grows. */
function printBySize(measure, chosen = sizes, rounds = 3) {
  const table = new Map();
  for (let round = 0; round < rounds; round += 1) {
    chosen.forEach((size, column) => {
      for (const { name, unit, value } of measure(size)) {
        const title = `${name}, ${unit}`;
        if (!table.has(title)) table.set(title, chosen.map(() => []));
        table.get(title)[column].push(value);
      }
    });
  }
  row('', ...chosen, 'growth at the last');
  for (const [title, columns] of table) {
    const medians = columns.map(median);
    row(title, ...medians.map((value) => (value === undefined ? '' : number(value))),
      medians.at(-2) > 0 ? growth(medians.at(-1), medians.at(-2)) : '');
  }
}

function compareQueues(own, others) {
  const peerValue = ([program, ...words]) =>
    () => (program === 'qt' ? ours('queuebench', ...words) : theirs('queues.mjs', program, ...words))[0].value;
  const medians = inTurn([...own.map((words) => ['qt', ...words]), ...others].map(peerValue));
  own.forEach((words, i) => row(words.join(' '), number(medians[i])));
  others.forEach((words, i) => {
    const value = medians[own.length + i];
    row(`  ${words.join(' ')}`, number(value), own.map((_, j) => `${number(value / medians[j])}x`).join(' '));
  });
}

const suites = {
  queue() {
    row('CPU ns a task', 'median', 'peer / ours');
    for (const load of ['burst', 'again', 'steady']) {
      const peersOf = (when, ...names) => names.map((name) => [name, load, when]);
      compareQueues([['post', load, 'now']], peersOf('now', 'fastq-callbacks', 'p-queue'));
      compareQueues([['post', load, 'later']], peersOf('later', 'fastq-callbacks'));
      compareQueues([['submit', load, 'now']], [...peersOf('now', 'p-queue-retry'), ['qt', 'watcher', load, 'now']]);
    }
    row('bytes a waiting task');
    compareQueues([['memory']], [['p-queue', 'memory']]);
  },

  sweep() {
    const runs = 20_000;
    const sweep = (jobs) => commandLine('sweep', 'webcontrol-queue', '--seeds', `1..${runs}`, '--jobs', String(jobs));
    const [own, peer, alone, together] = inTurn([() => (sweep(1).cpu * 1e6) / runs,
      () => theirs('sweep.mjs', 1000)[0].value, () => sweep(1).wall, () => sweep(cpus().length).wall], 5);
    row('CPU us a run', number(own));
    row('  p-queue, p-retry and fake timers', number(peer), `${number(peer / own)}x`);
    row(`speed-up on ${cpus().length} cores`, `${number(alone / together)}x`);
  },

  explore() {
    const styles = ['callbacks', 'futures', 'queue'];
    const measures = [() => theirs('explore.mjs', 20_000), ...styles.map((style) => () => ours('explorebench', style))];
    const [peer, ...own] = inTurn(measures.map((measure) => () => measure()[0].value));
    const [peerCalls, ...calls] = measures.map((measure) => number(measure()[1].value));
    row('three tasks with time-outs and retries', 'CPU us a run', 'calls a run', 'peer / ours');
    styles.forEach((style, i) => row(style, number(own[i]), calls[i], `${number(peer / own[i])}x`));
    row("  fast-check's scheduler", number(peer), peerCalls);
    printFigures('explorebench', 'queue', 'memory');
  },

  shapes() {
    row('CPU ns a task', '1000, warm', ...sizes, 'growth at the last', 'bytes at the last');
    for (const shape of output(join(bin, 'shapebench'), []).trim().split('\n')) {
      const runs = [[sizes[0], 100], ...sizes.map((size) => [size])];
      const times = inTurn(runs.map((words) => () => ours('shapebench', shape, ...words)[0].value), 5);
      row(shape, ...times.map(number), growth(10 * times.at(-1), times.at(-2)), number(ours('shapebench', shape, sizes.at(-1))[1].value));
    }
  },

  cli() {
    const outputs = [[], ['--json'], ['--record', join(work, 'run.jsonl')]];
    printBySize((size) => Object.keys(scenarios).flatMap((scenario) => outputs.flatMap((options) => {
      const { cpu, megabytes } = commandLine('run', scenarioFile(scenario, size), ...options);
      const name = `${scenario} ${options[0] ?? ''}`.trim();
      return [{ name, unit: 's', value: cpu }, { name, unit: 'MB', value: megabytes }];
    })));
  },

  window() {
    const wallTime = (name, ...words) => () => {
      const start = performance.now();
      output(join(bin, name), words);
      return performance.now() - start;
    };
    const [own, empty] = inTurn([wallTime('windowbench', 'start'), wallTime('emptywindow')], 11);
    row('ms to the first painted window', number(own), `empty: ${number(empty)}`);
    printFigures('windowbench', 'idle');
    printFigures('windowbench', 'storm');
    printBySize((size) => Object.keys(scenarios).flatMap((name) =>
      ours('windowbench', 'run', scenarioFile(name, size), size).map((figure) => ({ ...figure, name }))));
  },

  actions() {
    for (const [name, largest] of [['named tasks', 1_000_000], ['steps with expectations', 100_000]]) {
      console.log(`${name} in a paused queue`);
      printBySize((size) => ours('actionbench', scenarioFile(name, size), size), [1000, largest / 10, largest]);
    }
  },

  monitor() {
    const parts = ['window', 'attach', 'files', 'names', 'peer'];
    printBySize((size) => parts.flatMap((part) => ours('monitorbench', part, size)));
  },

  probe() {
    const span = join(peers, 'span');
    const modes = ['bare', 'unwatched', 'watched', 'steerable'];
    const rounds = Array.from({ length: 5 }, () =>
      [...modes.map((mode) => ours('probebench', mode)), existsSync(span) ? figures(span, []) : []]);
    const values = (column, line) => rounds.map((round) => round[column][line]?.value);
    const cells = (column, lines) => lines.map((line) => median(values(column, line)));
    row('CPU ns a task', "the queue's thread", 'the process', 'tasks a second', 'most that were lost');
    modes.forEach((mode, column) => row(mode, ...cells(column, [0, 1, 2]).map(number),
      column > 1 ? Math.max(...values(column, 4)) : ''));
    const added = cells(2, [0, 1]).map((value, line) => value - cells(0, [line])[0]);
    row('what being watched adds', ...added.map(number));
    if (existsSync(span)) {
      const peer = cells(modes.length, [0, 1]);
      row('  an OpenTelemetry span', ...peer.map(number));
      row('  peer / added', ...peer.map((value, line) => growth(value, added[line])));
    } else {
      console.log('Set OPENTELEMETRY_PREFIX to compare with OpenTelemetry C++.');
    }
    row('peak MB with a stopped watcher', number(ours('probebench', 'stopped')[3].value), `bare: ${number(cells(0, [3])[0])}`);
    printFigures('probebench', 'paint');
  },

  streams: () => printFigures('streambench'),
  standin: () => printFigures('standinbench'),
  week: () => printFigures('windowbench', 'week'),
  soak: () => printFigures('windowbench', 'soak', 20),
};

console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.version}`);
for (const name of wanted.length > 0 ? wanted : Object.keys(suites).filter((suite) => suite !== 'soak')) {
  if (!Object.hasOwn(suites, name)) throw new Error(`The suites are ${Object.keys(suites).join(', ')}`);
  console.log(`\n== ${name}`);
  suites[name]();
}
