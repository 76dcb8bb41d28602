version: 1
lists:
  boosters:
    izugarri, ikaragarri, izugarriki, ikaragarriki, izugarrizko, ikaragarrizko, oso-oso: 0.4
    egundoko, kristoren, kriston, ostiako, neurrigabeki, sinestezinki, harrigarriki: 0.4
    gaitzeko, alimaleko, alimale, demasa, demaseko, asko-asko, guzti-guztiz, pila-pila: 0.4
    oso, biziki, arras, txit, guztiz, erabat, benetan, zinez, egiazki, zeharo, asko, anitz: 0.25
    hain, hagitz, agitz, bereziki, osoki, oso-osoan, erabateko, askoz, askozaz, franko: 0.25
    nabarmen, hainbeste, sakonki, gogorki, bete-betean, errotik, larriki, bene-benetan: 0.25
    benetako, zinezko, super, hiper, ultra, mega, mordoa, pila, piloa, pilo, handi, handia: 0.25
    handiak, haundia: 0.25
    gehien, gehiago, are: 0.15
    dezente, dexente, nahiko, aski, nahikoa, askotxo: 0.1
    samar, xamar, antzean, erlatiboki, ia, kasik, nolabait: -0.2
    apur, pixka, pixkat, pittin, pitin, piska, piskat, tantto, zertxobait, apurtxo, pixkatxo: -0.3
    arinki, erdi: -0.3
    doi-doi, ozta-ozta: -0.5
  negators: ez, ezin, ezta, ezetz, eztut, eztot, eztu, eztau, eztago, eztira, apenas, nekez
  postpositions:
    gabe, gabeko, gabea, gabeak, barik, bariko, eza, ezean, ezinik, falta, faltan, gutxi, gutxiko,
    eskas, urri
  excess: gehiegi, gehiegizko, sobera, larregi, lar
  adversatives: baina, bainan, baiña, alabaina, haatik, hala ere, dena den
  irrealis: baldin, agian, beharbada, akaso, apika, menturaz, ote, ea, ojala, oxala
  presence: egon, eduki, ukan, funtzionatu, ibili, itzuli, errepikatu
  never: ezin
  comparisons: hobe, hobeto
  idioms: minutu gutxi, metro gutxi, duela gutxi
rules:
  # Basque is head-final: these words govern what comes before them.
  basque-negation:
    when: [{ words: ez }]
    weight: { positive: -1.3, negative: -1.5 }
    shift: { positive: 1.5 }
    priority: 1.9
    scope: [previous 1]
    fence: &clause [{ list: [boundaries, adversatives] }, { upos: CCONJ }]
    once: negation
  basque-concession:
    when: [{ words: [arren, izan ezik, salbu] }]
    weight: -0.5
    levels: root
    priority: 1.2
    scope: [earlier]
    fence: *clause
    once: contrast
  basque-wish:
    when: [{ words: 'beharko luke, beharko lukete, zitekeen, liteke, litzateke, legoke, balitz' }]
    weight: { positive: -1.6, negative: -0.5 }
    levels: root
    priority: 1.9
    scope: [earlier 5]
    fence: *clause
    once: negation
