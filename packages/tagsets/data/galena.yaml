# Graña and Rajman's extension of the GALENA tagset. `y` stands for either value and `0` for none.
version: 1
name: galena
title: GALENA extended
fallback: U
marks:
  perfect: haber
  passive: ser
  clitics: me te se nos os lo la le los las les

attributes:
  gender:
    m: { name: masculine, ud: Gender=Masc }
    f: { name: feminine, ud: Gender=Fem }
    y: {}
    n: { name: neuter, ud: Gender=Neut }
    '0': {}
  number:
    s: { name: singular, ud: Number=Sing }
    p: { name: plural, ud: Number=Plur }
    y: {}
    '0': {}
  person:
    '1': { name: first, ud: Person=1 }
    '2': { name: second, ud: Person=2 }
    '3': { name: third, ud: Person=3 }
    y: { name: first or third, ud: Person=3/1 }
  subtype:
    d: { name: determiner, ud: DET }
    n: { name: nucleus, ud: PRON }
    y: { name: determiner or nucleus, ud: DET/PRON }

categories:
  substantive:
    attributes:
      type:
        c: { name: common, ud: NOUN }
        p: { name: proper, ud: PROPN }
    tags:
      S{type:c}{gender:m,f,y}{number:s,p,y}: {}
      S{type:p}{gender:m}{number:s,p}: {}
      S{type:p}{gender:f,y}{number:s,p,y}: {}
  adjective:
    ud: ADJ
    attributes:
      degree:
        '0': {}
        c: { name: comparative or superlative, ud: Degree=Cmp/Sup/Abs }
    tags:
      A{gender:m,f,y}{number:s,p}{degree}: {}
      A{gender:m,f,y}{number:y}{degree:0}: {}
  article:
    ud: DET Definite=Def PronType=Art
    tags:
      D{gender:m,f}{number:s,p}: {}
      D{gender:n}{number:s}: { ud: DET/PRON PronType=Art/Prs Gender= Number=, forms: lo }
  demonstrative:
    ud: PronType=Dem
    tags:
      E{subtype:n,y}{gender:m,f}{number:s,p}: {}
      E{subtype:n}{gender:n}{number:s}: { ud: Gender=, forms: esto eso aquello }
      E{subtype:y}{gender:y}{number:s,p}: {}
      E{subtype:y}{gender:n}{number:s}: {}
  relative:
    ud: PronType=Rel
    tags:
      T{subtype:d}{gender:m,f}{number:s,p}: { ud: DET/PRON Poss=Yes }
      T{subtype:n}{gender:y}{number:s,p,y}: {}
      T{subtype:y}{gender:m,f}{number:s,p}: {}
      T{subtype:y}{gender:y}{number:s,y}: {}
  interrogative:
    ud: PronType=Int/Exc
    tags:
      G{subtype:n}{gender:y}{number:s,p}: { forms: quién quiénes }
      G{subtype:y}{gender:m,f}{number:s,p}: { forms: cuánto cuánta cuántos cuántas }
      G{subtype:y}{gender:y}{number:s,p}: { forms: cuál cuáles }
      G{subtype:y}{gender:y}{number:y}: { forms: qué }
  indefinite:
    ud: PronType=Ind/Tot/Neg/Art
    tags:
      I{subtype}{gender:m,f,y}{number:s,p}: {}
      I{subtype:n}{gender:n}{number:s}: { ud: Gender=, forms: algo nada }
      I{subtype:n,y}{gender:y}{number:y}: {}
  possessive:
    ud: Poss=Yes PronType=Prs
    attributes:
      possessor-number:
        s: { name: singular, ud: 'Number[psor]=Sing' }
        p: { name: plural, ud: 'Number[psor]=Plur' }
        y: {}
    tags:
      # `su` and `suyo` do not show their possessor's number.
      M{subtype:d}{gender:y}{number:s,p}{person:3}{possessor-number:s}:
        { ud: 'DET/PRON Number[psor]=' }
      M{subtype:d}{gender:y}{number:s,p}{person:1,2}{possessor-number:s}: {}
      M{subtype:d}{gender:y}{number:p}{person:3}{possessor-number:p}: {}
      M{subtype:n}{gender:m,f}{number:s}{person:1,2,3}{possessor-number:s}: { ud: PRON/DET }
      M{subtype:n}{gender:m,f}{number:p}{person:1,2}{possessor-number:s}: { ud: PRON/DET }
      M{subtype:n}{gender:m,f}{number:p}{person:3}{possessor-number:p}: { ud: PRON/DET }
      M{subtype:y}{gender:m,f}{number:s,p}{person:1,2}{possessor-number:p}: {}
      M{subtype:n}{gender:m}{number:s}{person:3}{possessor-number:y}: {}
  numeral:
    attributes:
      type:
        c: { name: cardinal, ud: NUM NumType=Card }
        o: { name: ordinal, ud: ADJ NumType=Ord }
        p: { name: partitive, ud: NUM NumType=Frac }
        m: { name: multiple, ud: NUM NumType=Mult, lemmas: doble triple cuádruple }
      subtype:
        y: determiner or nucleus
        d: determiner
        n: nucleus
    tags:
      N{type:c}{subtype:y}{gender:y}{number:p,s}: {}
      N{type:c}{subtype:y}{gender:f}{number:s,p}: {}
      N{type:c}{subtype:y}{gender:m}{number:p}: {}
      N{type:c}{subtype:d,n}{gender:m}{number:s}: {}
      N{type:c}{subtype:d}{gender:m}{number:p}: {}
      N{type:o}{subtype:n,y}{gender:m,f}{number:s,p}: {}
      N{type:p}{subtype:n}{gender:m,f}{number:s,p}: {}
      N{type:m}{subtype:n}{gender:y}{number:s,y}: {}
  personal-pronoun:
    ud: PRON PronType=Prs
    attributes:
      type:
        t: tonic
        e: { name: clitic, ud: PrepCase=Npr }
      case:
        n: { name: nominative, ud: Case=Nom }
        a: { name: accusative, ud: Case=Acc }
        d: { name: dative, ud: Case=Dat }
        p: { name: prepositional, ud: Case=Acc PrepCase=Pre }
        q: { name: nominative or prepositional, ud: 'Case=Acc,Nom' }
        y: {}
        '0': {}
    tags:
      R{type:e}{person:1}{number:s}{case:y}{gender:y}: { forms: me }
      R{type:e}{person:2}{number:s}{case:y}{gender:y}: { forms: te }
      R{type:e}{person:1}{number:p}{case:y}{gender:y}: { forms: nos }
      R{type:e}{person:2}{number:p}{case:y}{gender:y}: { forms: os }
      R{type:e}{person:3}{number:s,p}{case:a}{gender:m,f}: {}
      R{type:e}{person:3}{number:s,p}{case:d}{gender:y}: { ud: PrepCase=, forms: le les }
      R{type:e}{person:3}{number:y}{case:y}{gender:y}: { ud: Reflex=Yes, forms: se }
      R{type:t}{person:1,2}{number:s}{case:n,p}{gender:y}: {}
      R{type:t}{person:1,2,3}{number:p}{case:q}{gender:m,f}: {}
      R{type:t}{person:3}{number:s}{case:q}{gender:m,f,y}: {}
      R{type:t}{person:3}{number:s}{case:q}{gender:n}: { ud: Gender=, forms: ello }
      R{type:t}{person:3}{number:y}{case:p}{gender:y}: { ud: Reflex=Yes }
      R{type:t}{person:3}{number:0}{case:0}{gender:y}:
        { ud: Person=2 Polite=Form, forms: usted ustedes }
  verb:
    ud: VERB/AUX VerbForm=Fin
    attributes:
      tense:
        p: { name: present, ud: Tense=Pres }
        e: { name: preterite, ud: Tense=Past }
        i: { name: imperfect, ud: Tense=Imp }
        s: { name: imperfect in -se, ud: Tense=Imp }
        f: { name: future, ud: Tense=Fut }
        c: conditional
      mood:
        i: { name: indicative, ud: Mood=Ind }
        s: { name: subjunctive, ud: Mood=Sub/Imp }
        m: { name: imperative, ud: Mood=Imp Tense= }
        f: { name: infinitive, ud: VerbForm=Inf }
        g: { name: gerund, ud: VerbForm=Ger }
        p: { name: participle, ud: VerbForm=Part Tense=Past }
      enclitic:
        '': {}
        EP1: { name: one pronoun, ud: enclitic=yes }
      chain:
        '': {}
        CT1: { name: first part of a compound tense, ud: chain=compound1 }
        CT2: { name: second part of a compound tense, ud: chain=compound2 }
        PCT1: { name: first part of a passive, ud: chain=passive1 }
        PCT2: { name: second part of a passive, ud: chain=passive2 }
        PCT3: { name: third part of a passive, ud: chain=passive3 }
    tags:
      V000{mood:f,g}0{enclitic}{chain:,CT1,PCT1}: {}
      V0{number:s,p}0{mood:p}{gender:m,f}{chain:,PCT2,PCT3}: {}
      V0{number:s}0{mood:p}{gender:m}{chain:CT2}: {}
      V{person:1,2,3}{number:s,p}{tense:p,e,f}{mood:i}0{chain:,CT1,PCT1}: {}
      V{person:y,2}{number:s}{tense:i}{mood:i}0{chain:,CT1,PCT1}: {}
      V{person:1,2,3}{number:p}{tense:i}{mood:i}0{chain:,CT1,PCT1}: {}
      V{person:y,2}{number:s}{tense:c}{mood:i}0{chain:,CT1,PCT1}: { ud: Mood=Cnd }
      V{person:1,2,3}{number:p}{tense:c}{mood:i}0{chain:,CT1,PCT1}: { ud: Mood=Cnd }
      V{person:y,2}{number:s}{tense:p,s,i,f}{mood:s}0{chain:,CT1,PCT1}: {}
      V{person:1,2,3}{number:p}{tense:p,s,i,f}{mood:s}0{chain:,CT1,PCT1}: {}
      V{person:2}{number:s,p}{tense:p}{mood:m}0{enclitic}: {}
      V{person:3}{number:s}{tense:p}{mood:s}0: {}
  preposition:
    tags:
      P: { ud: ADP }
  conjunction:
    attributes:
      type:
        c: { name: coordinating, ud: CCONJ }
        s: { name: subordinating, ud: SCONJ }
    tags:
      C{type}: {}
  adverb:
    ud: ADV/PART
    attributes:
      type:
        n: nucleus
        m: { name: modifier, forms: muy tan demasiado mucho bastante }
        y: { name: nucleus or modifier, forms: más menos }
        r: { name: relative, ud: ADV/PRON, forms: donde adonde cuando como }
        v: { name: interrogative, ud: ADV/PRON, forms: dónde adónde cuándo cómo }
        i: { name: exclamative, ud: PronType=Exc }
    tags:
      W{type}: {}
  interjection:
    tags:
      Y: { ud: INTJ }
  punctuation:
    ud: PUNCT
    attributes:
      type:
        '-': { name: dash, ud: PunctType=Dash, forms: '- – — --' }
        '.': { name: full stop, ud: PunctType=Peri, forms: '.' }
        ',': { name: comma, ud: PunctType=Comm, forms: ',' }
        ';': { name: semicolon, ud: PunctType=Semi, forms: ; }
        ':': { name: colon, ud: PunctType=Colo, forms: ':' }
        '...': { name: ellipsis, forms: '... …' }
        '"': { name: quotation mark, ud: PunctType=Quot, forms: '" '' « » “ ” ‘ ’' }
        '(': { name: opening bracket, ud: PunctSide=Ini PunctType=Brck, forms: '( [ {' }
        ')': { name: closing bracket, ud: PunctSide=Fin PunctType=Brck, forms: ') ] }' }
        "'?": { name: opening question mark, ud: PunctSide=Ini PunctType=Qest, forms: ¿ }
        '?': { name: closing question mark, ud: PunctSide=Fin PunctType=Qest, forms: '?' }
        "'!": { name: opening exclamation mark, ud: PunctSide=Ini PunctType=Excl, forms: ¡ }
        '!': { name: closing exclamation mark, ud: PunctSide=Fin PunctType=Excl, forms: '!' }
    tags:
      Q{type}: {}
  peripheral:
    attributes:
      type:
        e: { name: foreign word, ud: X Foreign=Yes }
        g: { name: acronym, ud: PROPN Abbr=Yes }
        o: { name: other, ud: SYM }
        f: { name: formula, ud: SYM }
    tags:
      Z{type:e,o}{gender:0}{number:0}: {}
      Z{type:e,g}{gender:m,f}{number:s}: {}
      Z{type:e}{gender:m}{number:p}: {}
      Z{type:e}{gender:y}{number:s,y}: {}
      Z{type:g}{gender:f}{number:p}: {}
      Z{type:o}{gender:m}{number:s}: {}
      Z{type:f}: {}
  unclassified:
    tags:
      U: { ud: X }
