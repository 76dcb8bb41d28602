import { writeFileSync } from 'node:fs';
import { EbroError, encodeModel, type Model, type Pack } from '@ebro/core';
import ca from '@ebro/lang-ca';
import en from '@ebro/lang-en';
import es from '@ebro/lang-es';
import esEn from '@ebro/lang-es-en';
import eu from '@ebro/lang-eu';
import gl from '@ebro/lang-gl';
import iberian from '@ebro/lang-iberian';
import pt from '@ebro/lang-pt';

export const PACKS: readonly Pack[] = [es, ca, gl, pt, eu, en, iberian, esEn];

export function packNamed(id: string): Pack {
  const pack = PACKS.find((candidate) => candidate.id === id);
  if (pack) return pack;
  const known = PACKS.map((candidate) => candidate.id).join(', ');
  throw new EbroError('option', `there is no pack "${id}"`, `Name one of ${known}`);
}

/** Writes a trained model into its pack, with the pack's licence. */
export function ship(pack: Pack, model: Model, trainedOn: string): void {
  const info = { ...model.info, language: pack.id, licence: pack.terms.licence, trainedOn };
  const bytes = encodeModel({ ...model, info });
  writeFileSync(pack.locate(`${info.plugin}.safetensors`), bytes);
  console.error(`${pack.id} ${info.plugin}: ${Math.round(bytes.length / 1000)} kB`, info.scores);
}
