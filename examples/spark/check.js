// Runs sentiment.sql on two executors of this machine, twice: undisturbed, and with one executor
// killed in mid-task. Both must give the rows of a local run. Needs `spark-sql` and a built dist/.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

const ROWS = 12_000;
const LANG = 'es';
const AWKWARD = [
  'Muy\tbueno,\tde verdad.',
  'Primera línea: mala.\nSegunda línea: buena.\r\nTercera:\rpésima.',
  'La ruta C:\\nuevo\\tabla no funciona \\',
  '\\N',
  'Dijo "perfecto" y \'genial\' 😀\u2028Un control: \u0001 y otro: \u0000.',
  'Pe\u0301simo; ${lang} -- nada más',
  '',
  'Una estancia maravillosa. '.repeat(3000),
];
const SETTINGS = {
  'spark.driver.host': '127.0.0.1',
  'spark.ui.enabled': false,
  'spark.sql.catalogImplementation': 'in-memory',
  'spark.sql.files.minPartitionNum': 8,
  'spark.sql.files.openCostInBytes': 1,
};

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const linesOf = (text) => text.split('\n').filter(Boolean);
const folder = mkdtempSync(join(tmpdir(), 'ebro-spark-'));
const input = join(folder, 'reviews.jsonl');
const bundle = join(folder, 'ebro.tgz');

function writeInput() {
  const reviews = linesOf(readFileSync(here('../reviews.txt'), 'utf8'));
  const texts = Array.from({ length: ROWS }, (_, row) => `${reviews[row % reviews.length]} ${row}`);
  AWKWARD.forEach((text, at) => (texts[(at * ROWS) / AWKWARD.length] = text));
  const lines = texts.map((text, id) => `${JSON.stringify({ id: String(id), text })}\n`);
  writeFileSync(input, lines.join(''));
}

/** Spark keeps no order, and leaves out a field that is null. */
function rowsOf(text) {
  const rows = linesOf(text).map((line) => ({ sentiment: null, ...JSON.parse(line) }));
  return rows.sort((a, b) => a.id - b.id);
}

function runLocally() {
  const command = [here('../../dist/ebro.js'), 'sentiment', input, '--lang', LANG];
  return rowsOf(execFileSync(process.execPath, command, { encoding: 'utf8', maxBuffer: 2 ** 28 }));
}

function startSpark(output) {
  const variables = { input, output, lang: LANG };
  const flags = (flag, values) => Object.entries(values).flatMap((one) => [flag, one.join('=')]);
  const command = [
    ...['--master', 'local-cluster[2,1,1024]', '--archives', `${bundle}#ebro`],
    ...flags('--conf', SETTINGS),
    ...flags('--define', variables),
    ...['-f', here('sentiment.sql')],
  ];
  const env = { ...process.env, SPARK_LOCAL_IP: '127.0.0.1', SPARK_LOCAL_HOSTNAME: '127.0.0.1' };
  return spawn('spark-sql', command, { cwd: folder, env, stdio: ['ignore', 'ignore', 'pipe'] });
}

/** An executor is a child of this driver, and a busy one has the runner as its own child. */
function busyExecutor(driver) {
  const table = execFileSync('ps', ['-Awwo', 'pid=,ppid=,args='], { encoding: 'utf8' });
  const processes = linesOf(table).map((line) => {
    const [id, parent] = line.trim().split(/\s+/).map(Number);
    return { id, parent, line };
  });
  const childrenOf = (id) => processes.filter(({ parent }) => parent === id);
  const isBusy = ({ id }) => childrenOf(id).some(({ line }) => line.includes('ebro.js'));
  return childrenOf(driver.pid).find(isBusy)?.id;
}

function hasFinishedTask(output) {
  const tasks = join(output, '_temporary', '0');
  return existsSync(tasks) && readdirSync(tasks).some((name) => name.startsWith('task_'));
}

async function killExecutor(driver, output) {
  while (driver.exitCode === null && driver.signalCode === null) {
    const executor = hasFinishedTask(output) && busyExecutor(driver);
    if (executor) return process.kill(executor, 'SIGKILL');
    await setTimeout(100);
  }
}

async function runOnSpark(name, disturb) {
  const output = join(folder, name);
  const driver = startSpark(output);
  let log = '';
  driver.stderr.on('data', (text) => (log += text));
  const [[status]] = await Promise.all([once(driver, 'close'), disturb?.(driver, output)]);
  assert.equal(status, 0, log);
  assert.equal(log.includes('ExecutorLostFailure'), Boolean(disturb), log);
  const parts = readdirSync(output).filter((file) => file.startsWith('part-'));
  console.log(`${name}: ${parts.length} partitions`);
  return rowsOf(parts.map((file) => readFileSync(join(output, file), 'utf8')).join(''));
}

try {
  execFileSync('tar', ['-czf', bundle, '-C', here('../../dist'), '.']);
  writeInput();
  const expected = runLocally();
  assert.equal(expected.length, ROWS);
  assert.deepEqual(await runOnSpark('undisturbed'), expected);
  assert.deepEqual(await runOnSpark('executor-killed', killExecutor), expected);
  console.log(`Both runs gave the ${ROWS} rows of a local run.`);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
