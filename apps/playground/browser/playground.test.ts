import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import es from '@ebro/lang-es';
import { load } from '@ebro/standard';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { LANGUAGES } from '../src/languages.ts';
import { openPlayground, startSession } from './session.ts';

const LAYERS = ['upos', 'feats', 'lemma', 'wordLang', 'tree', 'sentiment'];
const AWKWARD =
  '\n\nSr. Núñez pagó 3,50 € 😍 en un cafe\u0301 bueniiiisimo... constructor __proto__';

let session;
beforeAll(async () => {
  session = await startSession();
});
afterAll(() => session?.close());

/** A page for the tests of one group. None may raise an error or ask for another site's file. */
function usePlayground(options) {
  const app = {};
  beforeAll(async () => {
    Object.assign(app, await openPlayground(session, options));
  });
  afterAll(() => app.page?.context().close());
  afterEach(() => {
    expect(app.errors.splice(0)).toEqual([]);
    const asked = app.requests.filter((request) => !request.url().startsWith('blob:'));
    for (const request of asked) {
      expect(request.method()).toBe('GET');
      expect(request.url().replace(session.url, '')).toMatch(/^(assets\/[\w.-]+)?$/);
    }
  });
  return app;
}

async function inNode(pack, text, options) {
  const analyzer = await load(pack, { layers: LAYERS, explain: true, ...options });
  return JSON.parse(JSON.stringify(analyzer.analyze(text)));
}

const wordsOf = ({ sentences }) => sentences.flatMap(({ words }) => words);

describe('text', () => {
  const app = usePlayground();

  test('starts with an example, having fetched one network and no other tagger', async () => {
    expect(await app.textOf('#verdict b')).toBe('positive');
    const taggers = app.requests.flatMap((r) => r.url().match(/\w+(?=-.{8}\.safetensors)/) ?? []);
    expect(taggers.sort()).toEqual(['lemmatizer', 'neural', 'tokenizer']);
  });

  test('shows words, tags, arcs, shares and scopes as you type, with no request', async () => {
    const before = app.requests.length;
    await app.fill('#text', '');
    expect(await app.textOf('#findings')).toMatch(/^Type some text/);
    await app.page.locator('#text').pressSequentially('La comida del bar no es buena.');
    await app.settled();
    expect((await app.textsOf('.tree .form')).join(' ')).toBe('La comida de el bar no es buena .');
    expect((await app.textsOf('.tree .tag')).slice(0, 4)).toEqual(['DET', 'NOUN', 'ADP', 'DET']);
    expect(await app.textsOf('.tree .relation')).toHaveLength(9);
    expect(await app.textOf('#verdict b')).toBe('negative');
    expect(await app.textOf('mark.negative')).toMatch(/^buena−\d/);
    expect(await app.textOf('.rules li:has-text("negation") .scope')).toContain('buena');
    expect(app.requests).toHaveLength(before);
  });

  test('keeps a table unfolded while its sentence changes', async () => {
    await app.fill('#text', 'Los niños');
    await app.page.getByText('Lemmas and features').click();
    await app.fill('#text', 'Los niños cantaban');
    expect(await app.page.getByRole('cell', { name: 'cantar' }).isVisible()).toBe(true);
  });

  test('keeps markup as text, in the analysis and in the rules', async () => {
    const markup = `<img src=x onerror="alert(1)"> </text><script>alert(2)</script> &amp; "><u>malo</u>`;
    await app.choose('Compare with', 'Brill');
    await app.fill('#text', markup);
    await app.fill('#rules', `version: 1\n'${markup}': 1`);
    const shown = (await app.textsOf('.sentence')).join('');
    expect(shown).toContain('<script>alert(2)</script> &amp;');
    expect(await app.textOf('#checks')).toContain('<img src=x');
    expect(await app.textOf('#lines')).toContain(markup);
    expect(await app.page.locator('.card :is(img, script, u)').count()).toBe(0);
  });

  test('refuses a text past its limit, and recovers', async () => {
    await app.fill('#text', 'bien '.repeat(2001));
    expect(await app.textOf('#failure')).toMatch(/10,005 characters, over .* 10,000/);
    expect(await app.page.locator('#answer').isVisible()).toBe(false);
    await app.fill('#text', 'Muy bien.');
    expect(await app.textOf('#failure')).toBe('');
    expect(await app.textOf('#verdict b')).toBe('positive');
  });

  test('the policy stops both the page and its worker from reaching another origin', async () => {
    const reached = [];
    const other = createServer((request, response) => {
      reached.push(request.url);
      response.setHeader('Access-Control-Allow-Origin', '*').end();
    });
    await once(other.listen(0, '127.0.0.1'), 'listening');
    const url = `http://127.0.0.1:${other.address().port}/`;
    const attempt = (to) => fetch(to).then(() => 'sent', String);
    const outcomes = [];
    for (const scope of [app.page, ...app.page.workers()]) {
      outcomes.push(await scope.evaluate(attempt, url));
    }
    await fetch(`${url}from-node`);
    other.close();
    expect(outcomes).toEqual(Array(2).fill('TypeError: Failed to fetch'));
    expect(reached).toEqual(['/from-node']);
    expect(app.errors.splice(0).join()).toContain('Content Security Policy');
  });
});

describe('languages and taggers', () => {
  const app = usePlayground();

  test('a new language replaces an example, but not what you typed', async () => {
    await app.choose('Language', 'Catalan');
    expect(await app.page.inputValue('#text')).toMatch(/^L'hotel no és bonic/);
    expect(await app.textOf('#rules-title')).toBe('Catalan rules');
    await app.fill('#text', 'Afaria ez zen ona.');
    await app.choose('Language', 'Basque');
    expect(await app.page.inputValue('#text')).toBe('Afaria ez zen ona.');
    expect(await app.textOf('#verdict b')).toBe('negative');
    expect(await app.textOf('#terms')).toContain('not for commercial use');
  });

  test('marks exactly the words on which two taggers disagree', async () => {
    const text = 'Vino solo y bajo la vela río abajo. El joven ayuda cura la sal que sobre.';
    const [own, other] = [
      wordsOf(await inNode(es, text)),
      wordsOf(await inNode(es, text, { tagger: 'brill' })),
    ];
    const expected = own.flatMap(({ form, upos }, at) =>
      upos === other[at].upos ? [] : [[form, upos, other[at].upos]],
    );
    expect(expected).not.toEqual([]);
    await app.choose('Language', 'Spanish');
    await app.fill('#text', text);
    await app.choose('Compare with', 'Brill');
    expect(await app.textsOf('#disagreements li')).toEqual(expected.map((row) => row.join(' ')));
    expect(await app.textsOf('.tree .other-tag')).toEqual(expected.map((row) => row[2]));
    await app.choose('Tagger', 'Brill');
    expect(await app.textsOf('#disagreements, .other-tag')).toEqual([]);
  });

  const cases = [
    ...['HMM', 'Brill'].map((tagger) => ({ ...LANGUAGES[0], tagger })),
    ...LANGUAGES.map((language) => ({ ...language, tagger: 'Neural' })),
  ];
  test.each(cases)('$pack.id with $tagger equals Node', async ({ pack, example, tagger }) => {
    const text = example + AWKWARD;
    await app.choose('Language', pack.name);
    await app.choose('Tagger', tagger);
    await app.fill('#text', text);
    expect(await app.textOf('#failure')).toBe('');
    expect(await app.json()).toEqual(await inNode(pack, text, { tagger: tagger.toLowerCase() }));
  });

  test('shows the language of each word in mixed text', async () => {
    await app.choose('Language', 'Spanish-English');
    await app.fill('#text', 'la comida estuvo buena but the service was slow');
    expect(await app.textOf('#failure')).toBe('');
    expect((await app.textsOf('.tree .lang')).join(' ')).toBe('es es es es en en en en en');
    expect(await app.textsOf('#word-languages li')).toEqual(['en 5 words', 'es 4 words']);
    expect(await app.page.locator('#tagger :enabled').count()).toBe(1);
  });
});

describe('rules', () => {
  const app = usePlayground();
  const text = 'El baño no estaba limpio.';
  let shipped;
  beforeAll(async () => {
    shipped = await readFile(es.locate('rules.yaml'), 'utf8');
    await app.fill('#text', text);
  });

  test("an edit changes the result and the pack's examples, with no request", async () => {
    const before = app.requests.length;
    expect(await app.page.inputValue('#rules')).toBe(shipped);
    expect(await app.textOf('#verdict b')).toBe('negative');
    await app.fill('#rules', shipped.replace('negators: no, ', 'negators: '));
    expect(await app.textOf('#verdict b')).toBe('positive');
    expect(await app.textsOf('#checks li')).toContain(`${text} positive, not negative`);
    expect(app.requests).toHaveLength(before);
  });

  test('a new rule gives what it gives in Node', async () => {
    const addition = 'rules:\n  bath: { when: [{ words: baño }], scope: [later], weight: 2 }\n';
    await app.fill('#rules', shipped + addition);
    expect(await app.textsOf('.rule')).toContain('bath');
    const settings = { rules: { source: `version: 1\n${addition}` } };
    expect(await app.json()).toEqual(await inNode(es, text, { settings }));
  });

  test.each([
    ['version: 1\nlists:\n  negators: a: b', 3, 'Mend the YAML'],
    ['version: 1\nweights: { negative: heavy }', 2, 'weights.negative'],
    ['version: 1\nlists:\n  negatrs: no', 3, 'no rule reads the list "negatrs"'],
  ])('a fault is shown at its line, over the last result: %j', async (rules, line, cause) => {
    await app.fill('#rules', 'version: 1');
    await app.fill('#rules', rules);
    expect(await app.textOf('#checks')).toContain(`rules.yaml:${line}: `);
    expect(await app.textOf('#checks')).toContain(cause);
    expect(await app.textOf('#lines .faulty')).toBe(rules.split('\n')[line - 1]);
    expect(await app.textOf('#verdict b')).toBe('positive');
  });

  test('a pack that fails to arrive is reported, and can be tried again', async () => {
    const context = app.page.context();
    await context.route('**/*.safetensors', (route) => route.fulfill({ status: 503 }));
    await app.choose('Language', 'Basque');
    expect(await app.textOf('#failure')).toContain('the server answered 503');
    await context.unrouteAll();
    await app.fill('#text', 'Afaria ez zen ona.');
    expect(await app.textOf('#verdict b')).toBe('negative');
    app.errors.splice(0, Infinity, ...app.errors.filter((error) => !error.includes('503')));
  });

  test('each language keeps its own edits until they are undone', async () => {
    await app.choose('Language', 'Spanish');
    await app.fill('#text', text);
    await app.fill('#rules', 'version: 1');
    await app.choose('Language', 'Basque');
    expect(await app.page.inputValue('#rules')).toContain('baina');
    await app.choose('Language', 'Spanish');
    expect(await app.page.inputValue('#rules')).toBe('version: 1');
    await app.page.getByRole('button', { name: 'Undo all edits' }).click();
    await app.settled();
    expect(await app.page.inputValue('#rules')).toBe(shipped);
    expect(await app.textOf('#verdict b')).toBe('negative');
  });
});

describe('on a narrow screen', () => {
  const app = usePlayground({ viewport: { width: 320, height: 640 } });
  const focused = (selector) => app.page.locator(`${selector}:focus-visible`).count();

  test('everything works by keyboard', async () => {
    await app.press('Tab', 'Tab', 'ControlOrMeta+a');
    await app.page.keyboard.type('No es bueno.');
    await app.press('Tab', 'ArrowRight');
    expect(await app.textOf('#rules-title')).toBe('Catalan rules');
    await app.press('ArrowLeft', 'Tab', 'ArrowLeft', 'Tab', 'ArrowRight', 'Enter');
    expect(await app.textOf('#disagreements p')).toMatch(/^Brill and Neural/);
    await app.press('Tab');
    expect(await focused('.scroll')).toBe(1);
    await app.press('Tab', 'Enter');
    expect(await app.page.getByRole('table').isVisible()).toBe(true);
    await app.press('Tab', 'Tab', 'Tab', 'Tab', 'ControlOrMeta+End');
    await app.page.keyboard.type('verdict: { neutral: 50 }');
    await app.settled();
    expect(await app.textOf('#verdict b')).toBe('neutral');
    expect(await app.page.locator('#glance').getByText('neutral').isVisible()).toBe(true);
    expect(await app.page.locator('.editor').evaluate((box) => box.scrollTop)).toBeGreaterThan(0);
    await app.press('Shift+Tab', 'Enter');
    expect(await app.textOf('#verdict b')).toBe('negative');
    await app.press('Tab', 'Tab');
    expect(await focused('#terms summary')).toBe(1);
  });

  test('trees scroll in their own box, and the page never sideways', async () => {
    await app.fill('#text', `${LANGUAGES[0].example} ${'larguísimo'.repeat(20)}`);
    const overflow = (selector) =>
      app.page
        .locator(selector)
        .first()
        .evaluate((box) => [
          box.scrollWidth - box.clientWidth,
          box.scrollHeight - box.clientHeight,
        ]);
    expect((await overflow('html'))[0]).toBe(0);
    expect((await overflow('.scroll'))[0]).toBeGreaterThan(0);
    expect(await overflow('#rules')).toEqual([0, 0]);
  });
});
