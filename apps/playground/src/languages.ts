import { EbroError, type Pack } from '@ebro/core';
import ca from '@ebro/lang-ca';
import en from '@ebro/lang-en';
import es from '@ebro/lang-es';
import esEn from '@ebro/lang-es-en';
import eu from '@ebro/lang-eu';
import gl from '@ebro/lang-gl';
import iberian from '@ebro/lang-iberian';
import pt from '@ebro/lang-pt';

interface Language {
  pack: Pack;
  example: string;
}

/** A pack's module only says where its files are. They are fetched when a pipeline needs them. */
export const LANGUAGES: readonly Language[] = [
  {
    pack: es,
    example:
      'El hotel no es bonito, pero el personal es muy amable. Mañana regreso feliz al trabajo.',
  },
  {
    pack: ca,
    example:
      "L'hotel no és bonic, però el personal és molt amable. Vam tornar del viatge sense problemes.",
  },
  {
    pack: gl,
    example: 'O hotel non é bonito, pero o persoal é moi amable. Volvemos da viaxe sen problemas.',
  },
  {
    pack: pt,
    example:
      'O hotel não é bonito, mas o pessoal é muito simpático. Voltamos da viagem sem problemas.',
  },
  {
    pack: eu,
    example: 'Hotela ez da polita, baina langileak oso atseginak dira. Arazorik gabe itzuli ginen.',
  },
  {
    pack: en,
    example:
      "The hotel isn't pretty, but the staff are very friendly. We got home without problems.",
  },
  {
    pack: iberian,
    example: 'El personal es muy amable. El sopar no era gens bo. Afaria oso goxoa zen.',
  },
  {
    pack: esEn,
    example: 'La comida estuvo amazing, but the service was muy lento. I love esta ciudad.',
  },
];

export function languageOf(id: string): Language {
  const language = LANGUAGES.find(({ pack }) => pack.id === id);
  if (language) return language;
  throw new EbroError('option', `there is no pack "${id}"`, 'Choose another language');
}
