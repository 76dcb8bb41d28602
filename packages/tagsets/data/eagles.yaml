# The EAGLES tags for Spanish and Catalan, as AnCora spells them. `0` is a value left open.
version: 1
name: eagles
title: EAGLES
ignoreCase: true
padding: '0'
fallback: x

attributes:
  gender:
    m: { name: masculine, ud: Gender=Masc }
    f: { name: feminine, ud: Gender=Fem }
    c: common
    n: { name: neuter, ud: Gender=Neut }
    '0': {}
  number:
    s: { name: singular, ud: Number=Sing }
    p: { name: plural, ud: Number=Plur }
    n: invariable
    '0': {}
  person:
    '1': { name: first, ud: Person=1 }
    '2': { name: second, ud: Person=2 }
    '3': { name: third, ud: Person=3 }
    '0': {}
  possessor-number:
    s: { name: singular, ud: 'Number[psor]=Sing' }
    p: { name: plural, ud: 'Number[psor]=Plur' }
    '0': {}

categories:
  noun:
    attributes:
      type:
        c: { name: common, ud: NOUN }
        p: { name: proper, ud: PROPN }
      class:
        '000': {}
        '00p': person
        '00l': place
        '00o': organisation
        '00a': other
        sp0: person
        g00: place
        o00: organisation
        v00: other
      degree:
        '0': {}
        a: { name: augmentative, ud: Degree=Aug }
        d: { name: diminutive, ud: Degree=Dim }
    tags:
      n{type:c}{gender:0}{number:0}000: {}
      n{type:c}{gender:m,f,c,0}{number:s,p,n,0}00{degree}: {}
      n{type:p}{gender:0,m,f,c}{number:0,s,p,n}{class}: {}
  adjective:
    ud: ADJ
    attributes:
      type:
        q: qualifying
        o: { name: ordinal, ud: NumType=Ord }
      degree:
        '0': {}
        s: { name: superlative, ud: Degree=Abs }
        a: { name: augmentative, ud: Degree=Aug }
        c: { name: diminutive, ud: Degree=Dim }
      function:
        '0': {}
        p: { name: participle, ud: VerbForm=Part }
    tags:
      a{type}{degree}{gender:m,f,c,0}{number:s,p,n,0}{function}: {}
  verb:
    ud: VerbForm=Fin
    attributes:
      type:
        m: { name: main, ud: VERB/AUX }
        a: { name: auxiliary, ud: AUX/VERB, lemmas: haber haver }
        s: { name: semi-auxiliary, ud: AUX/VERB, lemmas: ser ésser }
      mood:
        i: { name: indicative, ud: Mood=Ind }
        s: { name: subjunctive, ud: Mood=Sub }
        m: { name: imperative, ud: Mood=Imp }
        n: { name: infinitive, ud: VerbForm=Inf }
        g: { name: gerund, ud: VerbForm=Ger }
        p: { name: participle, ud: VerbForm=Part Tense=Past }
      tense:
        p: { name: present, ud: Tense=Pres }
        i: { name: imperfect, ud: Tense=Imp }
        s: { name: past, ud: Tense=Past }
        f: { name: future, ud: Tense=Fut }
        c: { name: conditional, ud: Mood=Cnd }
    tags:
      v{type}{mood:i}{tense}{person:1,2,3}{number:s,p}0: {}
      v{type}{mood:s}{tense:p,i,f}{person:1,2,3}{number:s,p}0: {}
      v{type}{mood:m}0{person:1,2,3}{number:s,p}0: {}
      v{type}{mood:n,g,p,i}0000: {}
      v{type}{mood:p}00{number:s,p}{gender:m,f}: {}
  determiner:
    ud: DET
    attributes:
      type:
        a: { name: article, ud: Definite=Def PronType=Art }
        d: { name: demonstrative, ud: PronType=Dem }
        i: { name: indefinite, ud: PronType=Ind/Tot/Neg/Art }
        t: { name: interrogative, ud: 'PronType=Int,Rel' }
        e: { name: exclamative, ud: PronType=Exc }
        n: { name: numeral, ud: NUM NumType=Card }
        p: { name: possessive, ud: Poss=Yes PronType=Prs }
    tags:
      d{type:a}0{gender:n}{number:s}0: { ud: DET/PRON PronType=Art/Prs Gender= Number=, forms: lo }
      d{type:a,d,i,t,e,n}0{gender:m,f,c,0}{number:s,p,n,0}0: {}
      d{type:p}{person:1,2,3}{gender:m,f,c}{number:s,p}{possessor-number}: {}
  pronoun:
    ud: PRON
    attributes:
      type:
        p: { name: personal, ud: PronType=Prs }
        d: { name: demonstrative, ud: PronType=Dem }
        i: { name: indefinite, ud: PronType=Ind/Tot/Neg }
        r: { name: relative, ud: PronType=Rel }
        t: { name: interrogative, ud: PronType=Int }
        e: { name: exclamative, ud: PronType=Exc }
        n: { name: numeral, ud: NUM NumType=Card }
        x: { name: possessive, ud: Poss=Yes PronType=Prs }
      case:
        '0': {}
        n: { name: nominative, ud: Case=Nom }
        a: { name: accusative, ud: Case=Acc PrepCase=Npr }
        d: { name: dative, ud: Case=Dat }
        o: { name: oblique, ud: Case=Acc PrepCase=Pre }
      politeness:
        p: { name: polite, ud: Polite=Form }
    tags:
      p0{person:3,0}00000: { name: pronominal mark, ud: PronType=Prs Reflex=Yes, forms: "se es s'" }
      p0{person:1,2}0{number:s,p}000:
        { name: pronominal mark, ud: PronType=Prs Reflex=Yes, forms: me te nos os }
      p{type:p}{person:1,2}{gender:c}{number:s,p}{case:0}00: { forms: me te nos os }
      p{type:p}{person:1,2,3}{gender:m,f}{number:s,p}{case:0}00: { ud: 'Case=Acc,Nom' }
      p{type:p}{person:1,2,3}{gender:c,m,f,n,0}{number:s,p,n,0}{case}00: {}
      p{type:p}{person:2,3}{gender:c}{number:s,p}00{politeness}:
        { forms: usted ustedes vostè vostès }
      p{type:d}0{gender:n}{number:s}000: { ud: Gender=, forms: esto eso aquello això allò }
      p{type:r}000000: { ud: PRON/ADV PronType=Rel/Ind, forms: donde adonde cuando como on }
      p{type:t}000000: { ud: PRON/ADV PronType=Int/Ind, forms: dónde adónde cuándo cómo }
      p{type:t}0{gender:c}{number:s,p}000: { forms: qué quién quiénes cuál cuáles }
      p{type:d,i,r,t,e,n}0{gender:c,m,f,n,0}{number:s,p,n,0}000: {}
      p{type:x}{person:1,2,3}{gender:m,f,c,n}{number:s,p}0{possessor-number}0: {}
  adverb:
    tags:
      rg: { name: general, ud: ADV/PART }
      rn: { name: negative, ud: ADV/PART Polarity=Neg }
  adposition:
    ud: ADP
    tags:
      sps00: preposition
      spcms: { name: contracted with the singular article, ud: contraction=yes }
      spcmp: { name: contracted with the plural article, ud: contraction=yes }
      sp: preposition
  conjunction:
    tags:
      cc: { name: coordinating, ud: CCONJ }
      cs: { name: subordinating, ud: SCONJ }
  interjection:
    tags:
      i: { ud: INTJ }
  punctuation:
    ud: PUNCT
    tags:
      fz: { name: other, ud: PUNCT/SYM }
      fp: { name: full stop, ud: PunctType=Peri, forms: '.' }
      fc: { name: comma, ud: PunctType=Comm, forms: ',' }
      fx: { name: semicolon, ud: PunctType=Semi, forms: ; }
      fd: { name: colon, ud: PunctType=Colo, forms: ':' }
      fs: { name: ellipsis, forms: '... …' }
      fe: { name: quotation mark, ud: PunctType=Quot, forms: '" “ ”' }
      fra: { name: opening angle quote, ud: PunctSide=Ini PunctType=Quot, forms: « }
      frc: { name: closing angle quote, ud: PunctSide=Fin PunctType=Quot, forms: » }
      fg: { name: dash, ud: PunctType=Dash, forms: '- – —' }
      fh: { name: slash, ud: PUNCT/SYM, forms: / }
      ft: { name: per cent sign, ud: SYM/PUNCT, forms: '%' }
      faa: { name: opening exclamation mark, ud: PunctSide=Ini PunctType=Excl, forms: ¡ }
      fat: { name: closing exclamation mark, ud: PunctSide=Fin PunctType=Excl, forms: '!' }
      fia: { name: opening question mark, ud: PunctSide=Ini PunctType=Qest, forms: ¿ }
      fit: { name: closing question mark, ud: PunctSide=Fin PunctType=Qest, forms: '?' }
      fpa: { name: opening bracket, ud: PunctSide=Ini PunctType=Brck, forms: ( }
      fpt: { name: closing bracket, ud: PunctSide=Fin PunctType=Brck, forms: ) }
      fca: { name: opening square bracket, ud: PunctSide=Ini PunctType=Brck, forms: '[' }
      fct: { name: closing square bracket, ud: PunctSide=Fin PunctType=Brck, forms: ']' }
      fla: { name: opening brace, ud: PunctSide=Ini PunctType=Brck, forms: '{' }
      flt: { name: closing brace, ud: PunctSide=Fin PunctType=Brck, forms: '}' }
  number:
    ud: NUM NumForm=Digit NumType=Card
    tags:
      z: {}
      zp: { name: percentage, ud: SYM/NUM NumType=Frac }
      zm: { name: currency, ud: NOUN NumType= }
      zu: measure
      zd: { name: partitive, ud: NumForm= NumType=Sets }
  date:
    tags:
      w: { ud: NOUN AdvType=Tim }
  abbreviation:
    tags:
      y: { ud: X Abbr=Yes }
  unknown:
    tags:
      x: { ud: X }
