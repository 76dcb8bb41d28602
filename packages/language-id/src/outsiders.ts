/**
 * Frequent words of languages that are often met beside the packs' and spelled much like them.
 * They are what an unknown language is expected to say; a pack that brings one of these languages
 * expects them as much, so they never count against it.
 */
const FREQUENT_WORDS = {
  fr: `le les des du une et est il elle ils nous vous je j' c' qu' n' ne pas pour dans sur avec au aux
    ce cette ces qui sont était été être avoir ont avons très trop plus mais ou où bien tout tous
    peu aussi comme fait faire peut votre notre leur sans chez beaucoup rien merci par à`,
  it: `il gli di che è non per della delle dello degli dei nel nella nelle alla alle allo ai dal
    dalla dall' dell' nell' all' sul sulla sono molto più anche questo questa ci ma ed ho hanno
    abbiamo essere stato stata tutto tutti può perché così già quindi dopo senza ogni bene grazie
    buono buona ottimo ottima troppo tra come cui suo`,
  de: `der die das und ist nicht ein eine einen einem ich wir sie mit von zu den dem für auf im auch
    sehr war sind aber oder wie nur noch bei nach aus sich wird werden haben hat gut kein keine`,
  nl: `het een van niet ik je wij zijn voor met op dat maar ook zeer heel naar aan er bij
    geen wel nog deze wordt heeft goed`,
  ro: `și în cu pe din este sunt fost foarte pentru nu să că mai dar care acest această`,
};

export const OUTSIDER_WORDS: ReadonlySet<string> = new Set(
  Object.values(FREQUENT_WORDS).flatMap((words) => words.split(/\s+/)),
);
