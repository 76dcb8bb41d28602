import { describe, expect, it } from 'vitest';
import { ebro } from './run.ts';

describe('ebro morph', () => {
  it('shows each reading, and which are guesses', async () => {
    const { stdout } = await ebro(['morph', 'fui', 'googleábamos']);
    expect(stdout).toMatch(/^fui +ser +AUX +Mood=Ind\S+ +lexicon$/m);
    expect(stdout).toMatch(/^fui +ir +VERB /m);
    expect(stdout).toMatch(/^googleábamos +googlear +VERB .+ guess$/m);
  });

  it('writes JSON', async () => {
    const { stdout } = await ebro(['morph', '--json', 'camiones']);
    expect(JSON.parse(stdout).readings[0]).toMatchObject({ lemma: 'camión', upos: 'NOUN' });
  });

  it('names a pack that has no morphology', async () => {
    const { status, stderr } = await ebro(['morph', '--lang', 'en', 'went']);
    expect(status).not.toBe(0);
    expect(stderr).toContain('pack "en" has no morphology.yaml');
  });
});
