import { expect, test } from 'vitest';
import { folder } from './run.ts';

const THINGS = ['la habitación', 'la cama', 'la comida', 'la piscina', 'la terraza'];
const OPINIONS = [
  ['era horrible', 1],
  ['estaba sucia', 2],
  ['era azul', 3],
  ['estaba limpia', 4],
  ['era maravillosa', 5],
];
const REVIEWS = THINGS.flatMap((thing) =>
  OPINIONS.map(([opinion, stars]) => `Ayer ${thing} ${opinion};${stars},0\r\n`),
).join('');

function results({ stdout }) {
  return stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).sentiment);
}

test("a spreadsheet's stars train a classifier that explains itself", () => {
  const { ebro } = folder({
    'reviews.csv': `\ufefftext;Stars\r\n${REVIEWS}`,
    'new.txt': 'La ducha era horrible\nLa ducha era azul\nLA DUCHA ERA MARAVILLOSA\n',
  });
  const trained = ebro(
    ...'train sentiment --train reviews.csv --label-column stars --lang es --out m'.split(' '),
  );
  expect(trained.stderr).toMatch(/wrote m .*held-out accuracy/);
  const found = results(
    ebro(...'sentiment new.txt --from lines --lang es --model m --explain'.split(' ')),
  );
  expect(found.map(({ label }) => label)).toEqual(['negative', 'neutral', 'positive']);
  expect(Object.keys(found[0].probabilities)).toEqual(['negative', 'neutral', 'positive']);
  expect(found[0].why.toSorted((a, b) => a.weight - b.weight)[0].text).toBe('horrible');
});

test('a model trained on English labels Spanish through aligned vectors', () => {
  const rows = ['room', 'bed', 'wall'].map((w) => `The ${w} is red,pos\nThe ${w} is grey,neg\n`);
  const { ebro } = folder({
    'en.csv': `text,label\n${rows.join('').repeat(3)}`,
    'en.vec': '4 3\nthe 0 0 1\nis 0 0 1\nred 1 0 0\ngrey 0 1 0\n',
    'es.vec': '4 3\nla 0 0 1\nes 0 0 1\nroja 1 0 0\ngris 0 1 0\n',
    'new.txt': 'La cama es roja\nLa cama es gris\n',
  });
  const vectors = '--vectors en.vec --vectors es.vec';
  const trained = ebro(...`train sentiment --train en.csv ${vectors} --lang en --out m`.split(' '));
  expect(trained.status).toBe(0);
  const found = results(ebro(...'sentiment new.txt --from lines --lang es --model m'.split(' ')));
  expect(found).toMatchObject([{ label: 'positive', lang: 'es' }, { label: 'negative' }]);
});

test.each([
  ['text,label\n', /t.csv: there is no data/],
  ['text,label\nMuy bien,positive\nGenial,positive\n', /only one class, "positive"/],
  ['text,label\nMuy bien,positive\nMal,negative\nPse,regular\n', /t.csv: unknown label "regular"/],
])('training on %j fails in one line', (table, message) => {
  const { ebro } = folder({ 't.csv': table });
  const { status, stderr } = ebro(...'train sentiment --train t.csv --lang es --out m'.split(' '));
  expect(status).not.toBe(0);
  expect(stderr).toMatch(message);
  expect(stderr.trim().split('\n')).toHaveLength(1);
});
