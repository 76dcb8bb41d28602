# The Penn Treebank's tags, with those that the English Web Treebank adds.
version: 1
name: penn
title: Penn Treebank
fallback: FW

categories:
  noun:
    tags:
      NN:
        - { name: 'common, singular or mass', ud: NOUN Number=Sing }
        - ud: PRON
          forms: anybody anyone anything everybody everyone everything nobody none nothing somebody someone something
      NNS: { name: 'common, plural', ud: NOUN Number=Plur/Ptan }
      NNP: { name: 'proper, singular', ud: PROPN Number=Sing }
      NNPS: { name: 'proper, plural', ud: PROPN Number=Plur/Ptan }
  adjective:
    ud: ADJ
    tags:
      JJ: { name: positive, ud: Degree=Pos }
      JJR: { name: comparative, ud: Degree=Cmp }
      JJS: { name: superlative, ud: Degree=Sup/Abs }
  adverb:
    ud: ADV
    tags:
      RB: { name: general, ud: ADV/PART }
      RBR: { name: comparative, ud: Degree=Cmp }
      RBS: { name: superlative, ud: Degree=Sup }
      WRB: { name: interrogative or relative, ud: PronType=Int/Rel }
  verb:
    ud: VERB/AUX
    tags:
      VB: { name: base form, ud: VerbForm=Inf }
      VBD: { name: past tense, ud: Mood=Ind Tense=Past/Imp VerbForm=Fin }
      VBG: { name: gerund or present participle, ud: VerbForm=Ger/Part }
      VBN: { name: past participle, ud: Tense=Past VerbForm=Part }
      VBP:
        { name: 'present tense, not third person singular', ud: Mood=Ind Tense=Pres VerbForm=Fin }
      VBZ:
        {
          name: 'present tense, third person singular',
          ud: Mood=Ind Number=Sing Person=3 Tense=Pres VerbForm=Fin,
        }
      MD:
        {
          name: modal,
          ud: AUX VerbForm=Fin,
          lemmas: can could may might must shall should will would ought,
        }
  pronoun:
    ud: PRON
    tags:
      PRP: { name: personal, ud: PronType=Prs }
      PRP$: { name: possessive, ud: PRON/DET Poss=Yes PronType=Prs }
      WP: { name: interrogative or relative, ud: PronType=Int/Rel }
      WP$: { name: 'interrogative or relative, possessive', ud: PRON/DET Poss=Yes PronType=Int/Rel }
      EX: { name: existential, forms: there }
  determiner:
    tags:
      DT:
        - { name: general, ud: DET/PRON }
        - { ud: DET/PRON PronType=Dem, forms: this that these those }
      PDT: { name: predeterminer, ud: DET }
      WDT:
        {
          name: interrogative or relative,
          ud: DET/PRON PronType=Int/Rel,
          forms: which that whichever,
        }
  preposition:
    tags:
      IN: { name: preposition or subordinating conjunction, ud: ADP/SCONJ }
  conjunction:
    tags:
      CC: { name: coordinating, ud: CCONJ }
  particle:
    tags:
      RP: { name: of a phrasal verb, ud: ADP }
      TO: { name: infinitive mark, ud: PART, forms: to na ta }
      POS: { name: possessive ending, ud: PART, forms: "'s ' ’s ’ s" }
  number:
    tags:
      CD: { name: cardinal, ud: NUM NumType=Card/Frac }
      LS: { name: list item, ud: NUM NumType=Card }
  interjection:
    tags:
      UH: { ud: INTJ }
  symbol:
    ud: SYM
    tags:
      SYM: {}
      '$': { name: currency, forms: $ € £ }
      '#': { name: pound sign, forms: '#' }
  punctuation:
    ud: PUNCT
    tags:
      NFP: superfluous
      '.': { name: end of a sentence, forms: '. ? ! ?? !! ??? !!! ?!' }
      ',': { name: comma, forms: ', ; ... /' }
      ':': { name: colon or dash, forms: ': -- – —' }
      HYPH: { name: hyphen, forms: '-' }
      '``': { name: opening quote, ud: PunctSide=Ini, forms: '“ " ‘ « ``' }
      "''": { name: closing quote, ud: PunctSide=Fin, forms: '” " '' ’ » ''''' }
      '-LRB-': { name: opening bracket, forms: '( [ { <' }
      '-RRB-': { name: closing bracket, forms: ') ] } >' }
  other:
    ud: X
    tags:
      FW: foreign word
      ADD: { name: address, ud: PROPN/X Number=Sing }
      AFX: affix
      GW: part of a word
      XX: unknown
