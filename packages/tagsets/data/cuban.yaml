# The 41 tags of García-Moya, Pons-Porrata and Ruiz-Miyares. They label spans as well as words.
version: 1
name: cuban
title: The Cuban tagger's 41 tags
fallback: identifier
marks:
  perfect: haber
  passive: ser
  clitics: me te se nos os lo la le los las les
contractions:
  al: a el
  del: de el

categories:
  proper-noun:
    tags:
      proper-noun: { ud: PROPN }
  common-noun:
    tags:
      common-noun: { ud: NOUN }
  pronoun:
    ud: PRON/DET
    tags:
      personal-pronoun: { name: personal, ud: PronType=Prs }
      demonstrative-pronoun: { name: demonstrative, ud: PronType=Dem }
      possessive-pronoun: { name: possessive, ud: Poss=Yes PronType=Prs }
      indefinite-pronoun: { name: indefinite, ud: PronType=Ind/Tot/Neg }
      relative-pronoun: { name: relative, ud: PronType=Rel }
      interrogative-pronoun:
        {
          name: interrogative or exclamative,
          ud: PRON/DET/ADV PronType=Int/Exc/Ind,
          forms: qué quién quiénes cuál cuáles cuánto cuánta cuántos cuántas cómo cuándo dónde adónde,
        }
  verb:
    ud: VERB/AUX
    tags:
      finite-verb: { name: personal form, ud: VerbForm=Fin }
      infinitive: { name: infinitive, ud: VerbForm=Inf }
      gerund: { name: gerund, ud: VerbForm=Ger }
      participle: { name: participle, ud: VerbForm=Part }
      finite-verb-enclitic: { name: personal form with enclitic, ud: VerbForm=Fin enclitic=yes }
      infinitive-enclitic: { name: infinitive with enclitic, ud: VerbForm=Inf enclitic=yes }
      gerund-enclitic: { name: gerund with enclitic, ud: VerbForm=Ger enclitic=yes }
  numeral:
    tags:
      cardinal-numeral: { name: cardinal, ud: NUM NumType=Card }
      ordinal-numeral: { name: ordinal, ud: ADJ NumType=Ord }
      multiple-numeral:
        {
          name: multiple,
          ud: NUM/ADJ/NOUN,
          lemmas: doble triple cuádruple quíntuple séxtuple duplo,
        }
      collective-numeral:
        {
          name: collective,
          ud: NOUN/NUM,
          lemmas: par decena docena quincena veintena treintena cuarentena cincuentena centena centenar millar,
        }
      fractional-numeral:
        {
          name: fractional,
          ud: NUM/NOUN,
          forms: mitad mitades tercio tercios décimas centésima centésimas milésima milésimas,
        }
  phrase:
    tags:
      nominal-phrase: { name: nominal, ud: NOUN span=nominal-phrase }
      adjectival-phrase: { name: adjectival, ud: ADJ span=adjectival-phrase }
      verbal-phrase: { name: verbal, ud: VERB span=verbal-phrase }
      adverbial-phrase: { name: adverbial, ud: ADV span=adverbial-phrase }
      prepositional-phrase: { name: prepositional, ud: ADP span=prepositional-phrase }
      conjunctive-phrase: { name: conjunctive, ud: SCONJ span=conjunctive-phrase }
      latin-phrase: { name: Latin, ud: X Foreign=Yes span=latin-phrase }
  article:
    tags:
      article:
        - { ud: DET/PRON Definite=Def/Ind PronType=Art/Prs }
        - { ud: DET, forms: un una unos unas }
  preposition:
    tags:
      preposition: { ud: ADP }
  conjunction:
    tags:
      conjunction: { ud: CCONJ/SCONJ }
  interjection:
    tags:
      interjection: { ud: INTJ }
  contraction:
    tags:
      contraction: { ud: ADP/DET contraction=yes }
  adjective:
    tags:
      adjective: { ud: ADJ }
  adverb:
    tags:
      adverb: { ud: ADV/PART }
  acronym:
    tags:
      acronym: { ud: PROPN Abbr=Yes span=acronym }
  number:
    tags:
      number: { ud: NUM/SYM NumForm=Digit NumType=Card/Frac }
  measurement-unit:
    tags:
      measurement-unit:
        - { ud: NOUN span=unit }
        - { ud: NOUN NumForm=Digit }
  date-and-time:
    tags:
      date-time:
        - { ud: NOUN AdvType=Tim span=date/time }
        - { ud: NOUN AdvType=Tim }
  identifier:
    tags:
      identifier: { ud: X span=identifier }
  symbol:
    tags:
      symbol: { ud: SYM }
  punctuation:
    tags:
      punctuation: { ud: PUNCT }
