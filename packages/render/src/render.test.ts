import { createSentence } from '@ebro/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { reportHtml } from './charts/index.ts';
import {
  createDisplay,
  createRenderer,
  escapeHtml,
  opinionHtml,
  opinionText,
  printable,
  reportText,
  terminalTable,
  treeSvg,
} from './index.ts';

const HOSTILE = '<script>"\u001b[2J\u009b\u202e';

function analysed(forms = ['no', 'es', 'bonito'], label = undefined) {
  const sentence = createSentence(forms);
  const annotation = [
    ['ADV', 3, 'advmod'],
    ['AUX', 3, 'cop'],
    ['ADJ', 0, 'root'],
  ];
  annotation.forEach(([upos, head, deprel], at) =>
    Object.assign(sentence.words[at], {
      upos: label ?? upos,
      head,
      deprel: label ?? deprel,
      lemma: label,
      feats: label,
      lang: label,
    }),
  );
  const contributions = [{ text: forms[2], words: [2], value: 3, share: -1 }];
  const changes = [
    { rule: label ?? 'negation', text: forms[0], trigger: 0, scope: [1, 2], before: 3, after: -1 },
  ];
  return { ...sentence, opinion: { raw: -1, trace: { contributions, changes } } };
}

function show(spec, documents) {
  const display = createDisplay(spec);
  const pieces = documents.map(({ sentence, sentiment, name = 'a' }) => {
    const passage = { documentId: name, offset: 0, text: sentence.text, sentences: [sentence] };
    const piece = { passage, first: true, last: true, fields: [[name, name]] };
    return (
      display.begin({ name }) + display.write(piece, createRenderer(spec)(passage), { sentiment })
    );
  });
  return pieces.join('') + display.end();
}

function expectInert(output) {
  expect(output).toContain('script');
  expect(output.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
  if (output.startsWith('<!doctype')) expect(output).not.toMatch(/<script|&gt;"\\/);
}

describe("users' text stays text", () => {
  test('for any string', () => {
    const property = fc.property(fc.string({ unit: 'binary' }), fc.string(), (wide, ascii) => {
      expect(printable(wide + ascii)).not.toMatch(/\p{Cc}/u);
      expect(escapeHtml(wide + ascii)).not.toMatch(/[<>"']|&(?!amp;|lt;|gt;|quot;|#39;)/);
    });
    fc.assert(property, { seed: 1 });
  });

  test.each(
    ['table', 'html'].flatMap((format) =>
      ['annotation', 'sentiment'].map((content) => [format, content]),
    ),
  )('in a %s of %s', (format, content) => {
    const why = [{ text: HOSTILE, weight: 1, modifiers: [HOSTILE] }];
    const sentiment = { label: HOSTILE, score: 0.5, lang: HOSTILE, why };
    const sentence = analysed([HOSTILE, HOSTILE, HOSTILE], HOSTILE);
    const documents = [sentence, { ...sentence, opinion: undefined }].map((one) => ({
      sentence: one,
      sentiment,
      name: HOSTILE,
    }));
    expectInert(show({ format, content, explain: true }, documents));
  });

  test('in a report and its charts', () => {
    const title = HOSTILE;
    const node = { name: title, good: true, before: 1, after: 2 };
    const blocks = [
      { kind: 'table', title, header: [title], rows: [[title]] },
      {
        kind: 'examples',
        groups: [{ title, examples: [{ before: title, word: title, after: title }] }],
      },
      {
        kind: 'curves',
        title,
        panels: [{ title, xLabel: title, series: [{ name: title, points: [[1, 2]] }] }],
      },
      {
        kind: 'heat-map',
        title,
        labels: [title, '__proto__'],
        counts: [
          [1, 2],
          [3, 4],
        ],
      },
      {
        kind: 'graph',
        title,
        nodes: [node, { ...node, before: 2 }],
        edges: [{ from: 0, to: 1, count: 1 }],
      },
      { kind: 'folded', title, blocks: [] },
    ];
    const report = { title, note: title, sections: [{ title, note: title, blocks }] };
    expectInert(reportText(report));
    const page = reportHtml(report);
    expectInert(page);
    expect(page.match(/<svg/g)).toHaveLength(3);
  });
});

test('a table lines up wide characters, and figures on the right', () => {
  const table = {
    header: ['word', 'n'],
    rows: [
      ['😀', '7'],
      ['an\u0303o', '1,200'],
    ],
  };
  expect(terminalTable(table)).toBe('word      n\n😀        7\nan\u0303o   1,200\n');
  expect(terminalTable(table, { color: true })).toContain('\u001b[2mword\u001b[0m');
});

test('an explanation says which word gave what and which rule changed what', () => {
  expect(opinionText(analysed())).toMatch(
    /bonito +\+3\.00 +−1\.00[^]*negation +no +es bonito +\+3\.00 +−1\.00/,
  );
  expect(opinionHtml(analysed())).toMatch(
    /"trigger">no<\/b> es <mark class="negative".*?>bonito<small>−1\.00.*"scope">es bonito/,
  );
});

test('a longer arc is drawn above the one that it covers', () => {
  const svg = treeSvg(analysed());
  const heightOf = (label) =>
    Number(new RegExp(`y="(\\d+)" class="relation">${label}`).exec(svg)[1]);
  expect(heightOf('root')).toBeLessThan(heightOf('advmod'));
  expect(heightOf('advmod')).toBeLessThan(heightOf('cop'));
});

test('a tree shows where another tagger disagrees, and survives a cycle', () => {
  const other = analysed();
  Object.assign(other.words[2], { upos: 'NOUN', head: 1 });
  expect(treeSvg(analysed(), { against: other }).match(/other-tag">\w+/g)).toEqual([
    'other-tag">NOUN',
  ]);
  expect(treeSvg(other)).not.toContain('NaN');
});

test("a page's summary counts labels and words, and keeps empty texts", () => {
  const sentiment = { label: 'negative', score: -0.5, why: [{ text: 'Caro', weight: -2 }] };
  const documents = [sentiment, sentiment, undefined].map((one) => ({
    sentence: analysed(),
    sentiment: one,
  }));
  const page = show({ format: 'html', content: 'sentiment' }, documents);
  expect(page.match(/<article/g)).toHaveLength(3);
  expect(page).toMatch(/<b>3<\/b>texts.*negative<\/b> 2 \(100%\).*caro<\/td><td class="number">2</);
});
