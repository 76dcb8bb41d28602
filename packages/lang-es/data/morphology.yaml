# Spanish two-level morphology. The format is described in the README of @ebro/morphology.
version: 1

# Marks in lexical strings:  + end of the stem   < the stem is stressed   = an enclitic follows
#                            ! a short imperative (pon, propón)
# Vowels that alternate:     E pensar   O contar   U jugar   F pedir   G sentir   D dormir
#                            Q adquirir   I enviar   W actuar
# Consonants that alternate: J coger   Z conocer   Y huir
defaults: '+:0 <:0 =:0 !:0 E:e O:o U:u F:e G:e D:o Q:i I:i W:u J:j Z:c Y:0'

sets:
  V: '[aeiouáéíóúüEOUFGDQIW]'
  C: '[b-df-hj-np-tv-zñJZY]'
  Front: '\+<?[eéií]'
  Stress: '{C}*\+<'
  Enclitic: '\+<[ae]n?='
  TwoEnclitics: '[+!]*=[a-z]+='
  Raising: '{C}*\+([aá]|i[eéoó])'
  Degree: '\+(ísim|e?c?it[oa]|ill[oa])'

# pairs <=> left _ right. Contexts are regular expressions over the lexical string.
rules:
  # A consonant keeps its sound before e and i: saqué, llegué, cacé, averigüé, coge.
  - c:qu g:gu z:c J:g <=> _ {Front}
  - u:ü <=> g _ \+<?[eé]
  - Z:zc <=> _ \+<?[aáo]
  - Y:y <=> _ \+<?[aáeo]
  - ü:u <=> _ Y\+(<?[aáeo]|i[eéoó])

  # Stem vowels: huele, yerra, avergüenza, cuéntalo, piensa, ríe, pidió, durmamos.
  - O:hue E:ye G:ye <=> ^ _ {Stress}
  - O:üe <=> g _ {Stress}
  - E:ié O:ué U:ué F:í G:ié D:ué Q:ié <=> _ {C}*{Enclitic}
  - F:í <=> _ \+<
  - E:ie O:ue U:ue F:i G:ie D:ue Q:ie I:í W:ú <=> _ {Stress}
  - F:i G:i D:u <=> _ {Raising}

  # The i of an ending: riendo, gruñó, leyó, leíste, oír.
  - i:0 <=> (F|ñ|ll)\+ _ [eéoó]
  - i:y <=> [aeoY]\+ _ [eéoó]
  - i:í <=> [aeoF]\+ _ (ste|mos|d|r($|=))

  # Enclitics keep the stress in place: cómpralo, dándole, decírselo, sentémonos, sentaos.
  - a:á e:é o:ó <=> _ [iu]?{C}*[iu]?{Enclitic}
  - i:í u:ú <=> (^|[^aeo]) _ {C}+[iu]?{Enclitic}
  - a:á e:é <=> _ (ndo|mos)=
  - a:á e:é i:í <=> [^<] _ [rdnlz]?{TwoEnclitics}
  - o:ó <=> _ n{TwoEnclitics}
  - é:e á:a <=> _ =[a-z]+$
  - i:í <=> {C}\+ _ d=os
  - s:0 <=> mo _ =(nos|se)
  - d:0 <=> \+[aei] _ =os
  - e:é o:ó <=> {V}.* _ n\+!$

  # A suffix moves the written accent: camiones, inglesa, rapidísimo, jóvenes; but países.
  - á:a é:e ó:o ú:u <=> _ [ns]\+(es|a)
  - í:i <=> {C} _ [ns]\+(es|a)
  - á:a é:e í:i ó:o ú:u <=> _ [a-zñ]*{Degree}
  - a:á e:é i:í o:ó u:ú <=> _ {C}+[eo]n\+es$

series:
  persons:
    - Number=Sing|Person=1
    - Number=Sing|Person=2
    - Number=Sing|Person=3
    - Number=Plur|Person=1
    - Number=Plur|Person=2
    - Number=Plur|Person=3
  numbers: [Number=Sing, Number=Plur]
  agreement:
    - Gender=Masc|Number=Sing
    - Gender=Fem|Number=Sing
    - Gender=Masc|Number=Plur
    - Gender=Fem|Number=Plur
  first-clitics: [Clitic=Se, Clitic=Te, Clitic=Os, Clitic=Me, Clitic=Nos]
  last-clitics: [Clitic=Lo, Clitic=La, Clitic=Los, Clitic=Las, Clitic=Le, Clitic=Les]
  second-clitics:
    [
      Clitic2=Me,
      Clitic2=Nos,
      Clitic2=Te,
      Clitic2=Lo,
      Clitic2=La,
      Clitic2=Los,
      Clitic2=Las,
      Clitic2=Le,
      Clitic2=Les,
    ]

# Continuation classes. 0 is the empty suffix, - an empty cell, and / separates variants.
classes:
  second-clitic:
    - { suffixes: =me =nos =te =lo =la =los =las =le =les, each: second-clitics }
  clitics:
    - {
        suffixes: =se =te =os =me =nos,
        each: first-clitics,
        next: end second-clitic,
        derived: true,
      }
    - { suffixes: =lo =la =los =las =le =les, each: last-clitics, derived: true }

  agreement:
    - { suffixes: o a os as, each: agreement }
  adverb:
    - { suffixes: mente, upos: ADV, lemma: '', derived: true }
  feminine-adverb:
    - { suffixes: a, next: adverb }
  superlative:
    - { suffixes: ísim, feats: Degree=Sup, next: agreement feminine-adverb, derived: true }
  diminutive:
    - { suffixes: it ill, feats: Degree=Dim, next: agreement, derived: true }
  long-diminutive:
    - { suffixes: ecit, feats: Degree=Dim, next: agreement, derived: true }
  c-diminutive:
    - { suffixes: cit, feats: Degree=Dim, next: agreement, derived: true }
  degrees:
    - { next: superlative diminutive long-diminutive }
  plural-s:
    - { suffixes: 0 s, each: numbers }
  plural-es:
    - { suffixes: 0 es, each: numbers }
  plural-either:
    - { suffixes: 0 s/es, each: numbers }
  singular:
    - { feats: Number=Sing }
  plural:
    - { feats: Number=Plur }
  ending-o:
    - { suffixes: o os, each: numbers }
  ending-a:
    - { suffixes: a as, each: numbers }
  ending-e:
    - { suffixes: e es, each: numbers }
  e-adverb:
    - { suffixes: e, next: adverb }
  consonant-agreement:
    - { suffixes: 0 a es as, each: agreement }

  # Tenses, each shared by every stem that takes it.
  participle:
    - { feats: Tense=Past|VerbForm=Part, next: agreement }
    - { upos: ADJ, lemma: o, feats: VerbForm=Part, next: agreement }
    - { upos: ADJ, lemma: o, next: superlative feminine-adverb, derived: true }
  infinitive:
    - { feats: VerbForm=Inf, next: end clitics }
  gerund:
    - { feats: VerbForm=Ger, next: end clitics }
  present:
    - { feats: Mood=Ind|Tense=Pres|VerbForm=Fin }
  imperfect:
    - { feats: Mood=Ind|Tense=Imp|VerbForm=Fin }
  preterite:
    - { feats: Mood=Ind|Tense=Past|VerbForm=Fin }
  subjunctive:
    - { feats: Mood=Sub|Tense=Pres|VerbForm=Fin }
  imperative:
    - { feats: Mood=Imp|VerbForm=Fin, next: end clitics }
  future:
    - { suffixes: é ás á emos éis án, each: persons, feats: Mood=Ind|Tense=Fut|VerbForm=Fin }
    - { suffixes: ía ías ía íamos íais ían, each: persons, feats: Mood=Cnd|VerbForm=Fin }
  past-subjunctive:
    - suffixes: ra/se ras/ses ra/se - rais/seis ran/sen
      each: persons
      feats: Mood=Sub|Tense=Imp|VerbForm=Fin
    - { suffixes: re res re - reis ren, each: persons, feats: Mood=Sub|Tense=Fut|VerbForm=Fin }
    - { suffixes: ron, feats: Number=Plur|Person=3, next: preterite }
  past-subjunctive-we:
    - { suffixes: ramos semos, feats: Mood=Sub|Number=Plur|Person=1|Tense=Imp|VerbForm=Fin }
    - { suffixes: remos, feats: Mood=Sub|Number=Plur|Person=1|Tense=Fut|VerbForm=Fin }
  past-ie:
    - { suffixes: ie, next: past-subjunctive }
    - { suffixes: ié, next: past-subjunctive-we }
  past-e:
    - { suffixes: e, next: past-subjunctive }
    - { suffixes: é, next: past-subjunctive-we }
  strong:
    - { suffixes: e iste o imos isteis -, each: persons, next: preterite }
  weak:
    - { suffixes: í iste ió imos isteis -, each: persons, next: preterite }
    - { next: past-ie }
  weak-monosyllable:
    - { suffixes: i iste io imos isteis -, each: persons, next: preterite }
    - { next: past-ie }
  imperfect-ía:
    - { suffixes: ía ías ía íamos íais ían, each: persons, next: imperfect }
  subjunctive-a:
    - { suffixes: <a <as <a amos áis <an, each: persons, next: subjunctive }
    - { suffixes: '- - <a amos - <an', each: persons, next: imperative }
  first-person:
    - { suffixes: <o, feats: Number=Sing|Person=1, next: present }
    - { next: subjunctive-a }
  imperative-e:
    - { suffixes: <e, feats: Number=Sing|Person=2, next: imperative }
  short-imperative:
    - { suffixes: '!', feats: Number=Sing|Person=2, next: imperative }
  participle-ido:
    - { suffixes: id, next: participle }
  gerund-iendo:
    - { suffixes: iendo, next: gerund }

  ar-base:
    - { suffixes: ar, next: infinitive future }
    - { suffixes: ando, next: gerund }
    - { suffixes: ad, next: participle }
    - { suffixes: ad, feats: Number=Plur|Person=2, next: imperative }
    - { suffixes: aba abas aba ábamos abais aban, each: persons, next: imperfect }
  ar-present:
    - { suffixes: <o <as/ás <a amos áis <an, each: persons, next: present }
    - { suffixes: <e <es <e emos éis <en, each: persons, next: subjunctive }
    - { suffixes: '- <a <e emos - <en', each: persons, next: imperative }
  ar:
    - { next: ar-base ar-present }
    - { suffixes: é aste ó amos asteis -, each: persons, next: preterite }
    - { suffixes: a, next: past-subjunctive }
    - { suffixes: á, next: past-subjunctive-we }

  er-base:
    - { suffixes: er, next: infinitive }
    - { suffixes: ed, feats: Number=Plur|Person=2, next: imperative }
    - { suffixes: '- <es/és <e emos éis <en', each: persons, next: present }
    - { next: imperfect-ía }
  er-future:
    - { suffixes: er, next: future }
  er-finite:
    - { next: er-base er-future first-person imperative-e weak gerund-iendo }
  er:
    - { next: er-finite participle-ido }

  ir-base:
    - { suffixes: ir, next: infinitive }
    - { suffixes: id, feats: Number=Plur|Person=2, next: imperative }
    - { suffixes: '- <es <e imos ís <en', each: persons, next: present }
    - { next: imperfect-ía gerund-iendo }
  ir-future:
    - { suffixes: ir, next: future }
  ir-finite:
    - { next: ir-base ir-future first-person imperative-e weak }
  ir:
    - { next: ir-finite participle-ido }

  # Verbs with a present, or more, of their own.
  fui:
    - { suffixes: fui fuiste fue fuimos fuisteis -, each: persons, next: preterite }
    - { suffixes: fu, next: past-e }
  ser:
    - { suffixes: soy eres/sos es somos sois son, each: persons, next: present }
    - { suffixes: era eras era éramos erais eran, each: persons, next: imperfect }
    - { suffixes: '- sé - - sed -', each: persons, next: imperative }
    - { suffixes: ser, next: infinitive future }
    - { suffixes: se, next: subjunctive-a }
    - { suffixes: s, next: gerund-iendo participle-ido }
  go:
    - { suffixes: voy vas va vamos vais van, each: persons, next: present }
    - { suffixes: iba ibas iba íbamos ibais iban, each: persons, next: imperfect }
    - { suffixes: '- ve - vamos id -', each: persons, next: imperative }
    - { suffixes: ir, next: infinitive future }
    - { suffixes: yendo, next: gerund }
    - { next: participle-ido }
  haber:
    - { suffixes: he has ha/hay hemos habéis han, each: persons, next: present }
    - { suffixes: haber, next: infinitive }
    - { suffixes: hab, next: imperfect-ía gerund-iendo participle-ido }
  estar:
    - { suffixes: oy ás á amos áis án, each: persons, next: present }
    - { suffixes: é és é emos éis én, each: persons, next: subjunctive }
    - { suffixes: '- á é emos - én', each: persons, next: imperative }
  dar:
    - { suffixes: oy as a amos ais an, each: persons, next: present }
    - { suffixes: é es é emos eis en, each: persons, next: subjunctive }
    - { suffixes: '- a é emos - en', each: persons, next: imperative }
  ver:
    - { suffixes: '- es e emos eis en', each: persons, next: present }
    - { suffixes: '- e - - ed -', each: persons, next: imperative }
  prever:
    - { suffixes: '- és é emos éis én', each: persons, next: present }
    - { suffixes: '- é - - ed -', each: persons, next: imperative }
  ver-base:
    - { suffixes: er, next: infinitive future }
    - { suffixes: ist, next: participle }
    - { next: gerund-iendo }
  sé:
    - { suffixes: é, feats: Number=Sing|Person=1, next: present }
  oír:
    - { suffixes: ir, next: infinitive future }
    - { suffixes: '- <yes <ye imos ís <yen', each: persons, next: present }
    - { suffixes: '- <ye - - id -', each: persons, next: imperative }
    - { next: imperfect-ía gerund-iendo participle-ido weak }

# What a lemma's forms share. Only these categories take their stems from the treebank.
inherent:
  NOUN: Gender
  ADJ: Degree NumType VerbForm
  VERB: ''
  AUX: ''

# A lemma takes the first paradigm that lists it; -tener is any lemma that ends so. A stem is
# the lemma after some changes (old>new, at the last occurrence), with the classes that follow it.
paradigms:
  NOUN:
    - { lemmas: régimen, stems: { '>': singular, égimen>egímenes: plural } }
    - { lemmas: espécimen, stems: { '>': singular, écimen>ecímenes: plural } }
    - { lemmas: carácter, stems: { '>': singular, ácter>acteres: plural } }
    - { lemmas: '-{V}{C}+[aeiou]+[sx] -{C}s', stems: { '>': end } }
    - { lemmas: -o, stems: { o>: ending-o diminutive long-diminutive } }
    - { lemmas: -a, stems: { a>: ending-a diminutive long-diminutive } }
    - { lemmas: -e, stems: { e>: ending-e diminutive long-diminutive } }
    - { lemmas: '-[áéóiu]', stems: { '>': plural-s c-diminutive } }
    - { lemmas: '-{V}[nr]', stems: { '>': plural-es diminutive c-diminutive long-diminutive } }
    - { lemmas: '-{V}[dljszx]', stems: { '>': plural-es diminutive long-diminutive } }
    - { lemmas: -., stems: { '>': plural-either } }

  ADJ:
    - { lemmas: antiguo, stems: { o>: agreement feminine-adverb, guo>c: superlative } }
    - { lemmas: '-{C}io', stems: { o>: agreement feminine-adverb, io>: degrees } }
    - { lemmas: -o, stems: { o>: agreement feminine-adverb degrees } }
    - { lemmas: -ble, stems: { e>: ending-e e-adverb, le>il: superlative } }
    - { lemmas: -e, stems: { e>: ending-e e-adverb degrees } }
    - { lemmas: -a, stems: { a>: ending-a feminine-adverb superlative } }
    - { lemmas: joven, stems: { '>': plural-es c-diminutive, n>nz: superlative } }
    - {
        lemmas: -erior mejor peor mayor menor -color -cortés marrón,
        stems: { '>': plural-es adverb c-diminutive },
      }
    - lemmas: -or -[óáí]n -és -ol andaluz
      stems: { '>': consonant-agreement feminine-adverb c-diminutive }
    - { lemmas: '-{V}{C}+[aeiou]+s', stems: { '>': end } }
    - { lemmas: '-{V}[dljnrsz]', stems: { '>': plural-es adverb degrees } }
    - { lemmas: -., stems: { '>': plural-either } }

  VERB AUX:
    - { lemmas: ser, stems: { ser>: ser fui } }
    - { lemmas: ir, stems: { ir>: go fui, ir>vay: subjunctive-a } }
    - lemmas: haber
      stems: { haber>: haber, ber>y: subjunctive-a, aber>ub: strong past-ie, er>r: future }
    - { lemmas: estar, stems: { ar>: ar-base estar, ar>uv: strong past-ie } }
    - { lemmas: dar, stems: { ar>: ar-base dar weak-monosyllable } }
    - { lemmas: (des)?andar, stems: { ar>: ar-base ar-present, ar>uv: strong past-ie } }
    - { lemmas: ver, stems: { er>: ver-base ver weak-monosyllable, r>: first-person imperfect-ía } }
    - lemmas: (pre|entre|re)ver
      stems: { er>: ver-base prever weak, r>: first-person imperfect-ía }
    - lemmas: saber
      stems:
        er>: er-base imperative-e gerund-iendo participle-ido
        aber>: sé
        aber>ep: subjunctive-a
        aber>up: strong past-ie
        er>r: future
    - lemmas: caber
      stems:
        er>: er-base imperative-e gerund-iendo participle-ido
        caber>quep: first-person
        aber>up: strong past-ie
        er>r: future
    - lemmas: poder
      stems:
        oder>Od: er-base first-person imperative-e participle-ido
        oder>ud: strong past-ie gerund-iendo
        er>r: future
    - lemmas: -querer
      stems:
        erer>Er: er-base first-person imperative-e gerund-iendo participle-ido
        uerer>uis: strong past-ie
        er>r: future
    - lemmas: -tener
      stems:
        ener>En: er-base gerund-iendo participle-ido
        er>: short-imperative
        er>g: first-person
        ener>uv: strong past-ie
        er>dr: future
    - lemmas: -poner
      stems:
        er>: er-base gerund-iendo short-imperative
        er>g: first-person
        oner>us: strong past-ie
        er>dr: future
        oner>uest: participle
    - lemmas: -venir
      stems:
        enir>Gn: ir-base participle-ido
        ir>: short-imperative
        ir>g: first-person
        enir>in: strong past-ie
        ir>dr: future
    - lemmas: -hacer -facer
      stems:
        cer>z: er-base gerund-iendo short-imperative
        cer>g: first-person
        acer>iz: strong past-ie
        cer>r: future
        acer>ech: participle
    - lemmas: (ben|mal)decir
      stems:
        ecir>Fz: ir-base ir-future imperative-e participle-ido
        ecir>ig: first-person
        ecir>ij: strong past-e
    - lemmas: decir
      stems:
        ecir>Fz: ir-base
        ecir>i: short-imperative
        ecir>ig: first-person
        ecir>ij: strong past-e
        ecir>ir: future
        ecir>ich: participle
    - lemmas: -decir
      stems:
        ecir>Fz: ir-base ir-future imperative-e
        ecir>ig: first-person
        ecir>ij: strong past-e
        ecir>ir: future
        ecir>ich: participle
    - lemmas: -ducir
      stems:
        { cir>Z: ir-base ir-future first-person imperative-e participle-ido, cir>j: strong past-e }
    - lemmas: -traer
      stems:
        er>: er-base er-future imperative-e gerund-iendo participle-ido
        er>ig: first-person
        er>j: strong past-e
    - lemmas: -caer raer -roer
      stems:
        er>: er-base er-future imperative-e gerund-iendo participle-ido weak
        er>ig: first-person
    - lemmas: -valer
      stems:
        er>: er-base imperative-e gerund-iendo participle-ido weak
        er>g: first-person
        er>dr: future
    - lemmas: -salir
      stems:
        { ir>: ir-base short-imperative participle-ido weak, ir>g: first-person, ir>dr: future }
    - lemmas: (des)?asir
      stems: { ir>: ir-base ir-future imperative-e participle-ido weak, ir>g: first-person }
    - { lemmas: -oír, stems: { ír>: oír, ír>ig: first-person } }

    # Irregular participles.
    - { lemmas: -olver, stems: { olver>Olv: er-finite, olver>uelt: participle } }
    - { lemmas: romper, stems: { er>: er-finite, mper>t: participle } }
    - { lemmas: -proveer, stems: { er>: er, eer>ist: participle } }
    - { lemmas: -morir, stems: { orir>Dr: ir-finite, orir>uert: participle } }
    - { lemmas: (re|entre)?abrir -cubrir, stems: { ir>: ir-finite, rir>iert: participle } }
    - { lemmas: -scribir, stems: { ir>: ir-finite, bir>t: participle } }
    - { lemmas: -imprimir, stems: { ir>: ir, imir>es: participle } }
    - { lemmas: -freír, stems: { eír>F: ir, eír>it: participle } }
    - { lemmas: pudrir, stems: { ir>: ir-finite, udrir>odr: participle-ido } }

    # Stem vowels that alternate.
    - lemmas: >-
        -acertar -alentar -apretar -arrendar -atravesar -calentar cegar -cerrar -comenzar -concertar
        -confesar -despertar -empezar -encomendar -enmendar -enterrar desterrar soterrar errar herrar
        escarmentar fregar restregar -gobernar (des)?helar manifestar mentar merendar (de|re|ab)?negar
        nevar (re)?pensar (des|re)?plegar quebrar -comendar regar remendar reventar segar sembrar
        (a)?sentar (a)?serrar -sosegar temblar tentar tropezar acrecentar apacentar ensangrentar
        trasegar emparentar empedrar invernar
      stems: { ar> e>E: ar }
    - lemmas: >-
        -acordar concordar recordar acostar recostar costar almorzar apostar -probar -avergonzar
        colar -colgar consolar -contar degollar -mostrar -encontrar -forzar holgar -poblar renovar
        rodar rogar soldar soltar (re|con)?sonar soñar tostar trocar tronar (sobre)?volar -volcar
        asolar desollar denostar
      stems: { ar> o>O: ar }
    - { lemmas: jugar, stems: { ugar>Ug: ar } }
    - lemmas: >-
        -cender -defender (a|desa|con|dis|en|desen|sobreen|ex|malen)?tender perder -verter
        heder hender cerner
      stems: { er> e>E: er }
    - { lemmas: -torcer (re|es)?cocer, stems: { cer>z o>O: er } }
    - { lemmas: -doler llover -moler -morder -mover oler soler, stems: { er> o>O: er } }
    - { lemmas: -dormir, stems: { ir> o>D: ir } }
    - { lemmas: -quirir, stems: { uirir>uQr: ir } }
    - { lemmas: -cernir, stems: { ir> e>E: ir } }
    - { lemmas: erguir, stems: { uir> e>G: ir } }
    - { lemmas: -entir -erir -ertir hervir, stems: { ir> e>G: ir } }
    - { lemmas: -seguir, stems: { uir> e>F: ir } }
    - { lemmas: -egir, stems: { egir>FJ: ir } }
    - { lemmas: -eír, stems: { eír>F: ir } }
    - {
        lemmas: -pedir -medir -etir -estir -eñir -ebir -endir -servir gemir henchir,
        stems: { ir> e>F: ir },
      }
    - lemmas: >-
        (con|descon|desa)?fiar -grafiar a?liar -ampliar ansiar ataviar averiar chirriar -criar -enviar desviar extraviar
        enfriar resfriar espiar expiar esquiar guiar hastiar -variar contrariar piar rociar vaciar
        inventariar porfiar -aislar -enraizar
      stems: { ar> i>I: ar }
    - { lemmas: '-[^cg]uar rehusar -au(ll|n|p)ar', stems: { ar> u>W: ar } }
    - { lemmas: -ohibir, stems: { ibir>Ib: ir } }
    - { lemmas: reunir, stems: { unir>Wn: ir } }
    - { lemmas: rehuir, stems: { uir>WY: ir } }

    # Regular verbs. A stem ends in the letter that its consonant has before a.
    - { lemmas: mecer, stems: { cer>z: er } }
    - { lemmas: '-{V}cer', stems: { cer>Z: er } }
    - { lemmas: '-{V}cir', stems: { cir>Z: ir } }
    - { lemmas: -cer, stems: { cer>z: er } }
    - { lemmas: -cir, stems: { cir>z: ir } }
    - { lemmas: -ger, stems: { ger>J: er } }
    - { lemmas: -gir, stems: { gir>J: ir } }
    - { lemmas: -guir, stems: { uir>: ir } }
    - { lemmas: -quir, stems: { quir>c: ir } }
    - { lemmas: '-[uü]ir', stems: { ir>Y: ir } }
    - { lemmas: -ar, stems: { ar>: ar } }
    - { lemmas: -er, stems: { er>: er } }
    - { lemmas: -ir, stems: { ir>: ir } }

# Everyday words that a treebank of news lacks or may lack. Model-labelled.
words:
  - upos: VERB
    lemmas: >-
      abanicar abarrotar ablandar abrigar abrochar acampar acatarrar aclimatar acojonar acomodar
      acurrucar adelgazar adivinar adorar adornar afeitar afilar aflojar agachar agitar agradar ahumar
      alegrar aliñar alisar almorzar alojar alquilar alucinar amamantar amanecer amargar amasar
      amueblar anochecer anotar apagar apañar aparcar apestar apetecer aplastar arañar arrugar
      arropar asar asear asquear asustar atar atardecer atascar aterrar atornillar atragantar aullar
      avergonzar ayunar babear bailar bañar barnizar besar bordar borrar bostezar botar brillar
      brindar bromear broncear bucear burlar cabrear caducar cagar calentar calmar calzar caminar
      cansar cantar castigar cenar ceñir cepillar charlar chatear chillar chupar clicar cocinar cojear
      colar colorear combinar conectar configurar congelar consolar contagiar coquetear cortar crujir
      cuchichear currar decepcionar decorar defraudar deletrear delinquir derramar desabrochar
      desaconsejar desagradar desatar desayunar descalzar descansar descargar descolgar desconectar
      descongelar desear desempacar desenchufar desesperar desilusionar desinfectar desinstalar
      desmayar desnudar desordenar despegar despeinar desperdiciar despertar desteñir destrozar
      dibujar disculpar disfrazar disgustar doblar duchar embalar emborrachar emocionar empacar
      empañar empapar empaquetar enamorar encantar enchufar enfadar enfermar enganchar engañar
      engordar engullir enjuagar enloquecer enojar enredar enrollar ensayar entristecer envasar
      envejecer equivocar errar escanear escocer espantar espiar estacionar estafar estirar estorbar
      estornudar estrellar estresar estropear etiquetar exprimir extrañar fallar fascinar felicitar
      flipar flotar formatear fotocopiar fregar frotar fumar gatear gemir gotear granizar gritar
      guiñar guisar helar hervir hinchar hornear horrorizar hospedar ilusionar incomodar inflar
      joder juntar ladrar lastimar latir lavar llenar llorar lloviznar madrugar manchar maquillar
      marear marinar masajear masticar maullar mecer mendigar merendar mezclar mimar mojar molar
      molestar montar mudar nadar navegar nevar nublar ocupar opinar ordenar orinar oscurecer oxidar
      parpadear pasear patear patinar pedalear pegar peinar pelar pelear pellizcar perdonar perfumar
      pesar pescar picar pillar pinchar pintar pisar planchar platicar plegar podar probar pudrir
      pulir pulsar quejar quemar rallar rascar rasgar rayar rebozar recalentar recargar recetar
      reciclar reembolsar refrescar regalar regañar regar regatear reiniciar relajar rellenar remar
      remendar remojar reñir repasar reparar resbalar reservar resfriar respirar rezar roer roncar
      saborear salar saltar saludar sangrar sazonar secar señalizar silbar sincronizar sobrar sofreír
      soplar sorber sudar sujetar suspirar susurrar tapar tardar teclear telefonear temblar tentar
      teñir timar tiritar toser tostar tragar tricotar triturar trocear tronar tropezar tuitear
      tumbar untar veranear vibrar vomitar zambullir zumbar zurcir
  - upos: NOUN
    feats: Gender=Masc
    lemmas: >-
      abrigo abuelo aceite adaptador aguacate ajo albergue albornoz almuerzo alojamiento altavoz
      anfitrión anillo aparcamiento apartamento aperitivo armario arroz asado ascensor asco aseo atún
      auricular bacalao balcón bañador baño baúl beso bicho bigote bizcocho bocadillo bolígrafo
      bolso bombón botón buey bufé buzón cable cacahuete cajón calamar calcetín caldo camarero
      camarón cangrejo caramelo cargador carro celular cepillo cerdo champiñón champú chico chiste
      chocolate chorizo chorro cielo cinturón cliente cocinero codo cojín colchón comedor comensal
      conejo cordero cristal cuaderno cuadro cubierto cuchillo cuello cumpleaños cuñado dedo
      desagüe desayuno descuento despertador diente dormitorio dulce edredón embalaje embutido
      enchufe entrante envase envío equipaje espejo estante filete flan fregadero frigorífico gato
      gazpacho gel gimnasio gorro grifo guante guiso helado hielo hígado hongo horno hostal hueso
      huésped huevo inodoro insecto jabón jamón jardín jersey jugo juguete labio ladrillo lápiz
      lavabo limón lujo maletero mando mantel marisco mejillón melocotón melón menú mesero
      microondas moho molde mosquito mostrador móvil mueble nieto novio olor ombligo ordenador
      pájaro pan pantalón pañal pañuelo paquete paraguas pasillo pastel pato pedido peine pelo
      pepino perfume perro pescado pez pijama pimiento pincho plátano plato pollo polvo portátil
      postre primo pulpo queso radiador rato ratón recambio reembolso refresco regalo reloj
      repartidor repuesto ruido sabor salmón secador sillón sobrino sofá sombrero suegro tamaño
      tapón teclado techo tenedor timbre timo tío tobillo tomate tornillo trapo trato trozo váter
      vaso ventilador vestido vinagre vino yogur zapato zumo
  - upos: NOUN
    feats: Gender=Fem
    lemmas: >-
      abeja abuela aceituna alfombra almeja almendra almohada amabilidad amiga araña aspiradora
      bañera barba basura batería batidora bebida bicicleta blusa bolsa bombilla bota botella bufanda
      cafetera cafetería calabaza calefacción cama camarera camisa camiseta carcasa cazuela cebolla
      cena cereza cerradura cerveza cesta chapuza chaqueta chica chuleta cisterna cobija cocina
      colcha comodidad computadora corbata cortina crema croqueta cucaracha cuchara cuna decepción
      decoración delicia devolución ducha ensalada escalera escoba esponja estafa estantería estufa
      falda flor fresa fruta funda gallina galleta gamba garganta gorra grasa habitación hamaca
      hamburguesa harina hermana hormiga humedad impresora jarra lámpara lata lavadora leche lechuga
      lenteja limpieza llave madera maleta mamá mancha manta mantequilla manzana maravilla mascota
      mayonesa merienda merluza mermelada mesilla miel mierda mochila moqueta mosca muñeca naranja
      nariz nevera nieta niña novia nube nuez olla oreja oveja paella panadería pantalla papa pared
      pasta patata película pelota pera percha persiana pesadilla pierna pila piña piscina pizza
      plancha porquería prima propina pulsera queja ración recepción receta reseña rodilla ropa
      sábana sal salchicha salsa sandalia sandía sardina sartén servilleta siesta silla sobrina
      sombrilla sopa suciedad suegra tableta talla tapa tarta taza ternera terraza tía tijera
      toalla tontería tortilla tostada tubería uña uva vaca vajilla vela ventana verdura zanahoria
      zapatilla
  - upos: ADJ
    lemmas: >-
      aburrido acogedor aceitoso ácido adictivo adorable agobiante agradable agrio alegre alucinante
      amable amargo amarillo ameno ancho antipático apestoso apetecible apetitoso áspero asqueroso
      atento baboso barato bello blando bonito borde borracho bruto cálido caliente cariñoso caro
      casero celoso céntrico chévere chico chulo cobarde cómodo coqueto cortés cremoso crudo
      crujiente cursi cutre decepcionante defectuoso delgado delicioso desagradable desastroso
      descortés deshonesto divertido dulce duradero egoísta elegante encantador engañoso
      entrañable espacioso espantoso espeso espléndido estrecho estupendo estúpido exquisito
      fabuloso fantástico fatal feo fiable fino flaco flojo frágil fresco gordo gracioso grasiento
      gris grosero grueso guapo hambriento hermoso horrible horroroso hortera húmedo idiota
      impecable impresentable impuntual incómodo increíble inmejorable inolvidable insípido
      insoportable intuitivo inútil jugoso lamentable lento ligero limpio lindo liso listo loco
      lujoso luminoso maduro magnífico majo maleducado maloliente manejable maravilloso marrón
      mediocre mentiroso molesto moreno mugriento mullido nefasto orgulloso oscuro patético pegajoso
      penoso perezoso pésimo picante pintoresco precioso puntual rancio raro recomendable relajante
      repugnante resistente rico ridículo robusto rubio ruidoso rústico sabroso salado sano seco
      servicial silencioso simpático soleado soso suave sucio tacaño tibio tierno tímido tonto torpe
      tranquilo travieso triste vago valiente
  - upos: ADV
    lemmas: acá adentro afuera ahorita allá anoche anteayer aprisa deprisa despacio enseguida genial fatal temprano
  - upos: INTJ
    lemmas: adiós ah anda ay bah bravo caramba chao eh gracias guau hola oh ojalá olé uf uy vale vaya
