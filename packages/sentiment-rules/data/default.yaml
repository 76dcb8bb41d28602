# What every language adds to sisa.yaml. Packs fill the lists; docs/rules.md explains each.
# After a change, `vitest run packages/sentiment-rules --update` writes built-in.json again.
version: 1
lists:
  boundaries: [',', ';', ':', '.', '...', '…', '(', ')', '!', '?', '¡', '¿', '—', '–']
  questions: ['?']
  privatives: []
  postpositions: []
  scarcity: []
  excess: []
  wishes: []
  concessives: []
  presence: []
  never: []
  comparisons: []
  idioms: []
rules:
  intensification:
    when: [{ list: boosters }]
    scope: [head 3, next 1]
    fence: &clause [{ list: [boundaries, adversatives] }, { upos: [CCONJ, SYM] }]
    silence: fired
  excess:
    when: [{ list: excess }]
    unless: [{ after: { list: negators, within: 4 } }]
    weight: { positive: -1.5, negative: 0.25 }
    priority: 2.5
    scope: [next 1]
    fence: *clause
    otherwise: -1.5
  negation:
    when: [{ list: negators }]
    unless: &superlative
      - { list: never, before: { list: comparisons, within: 7 } }
      - { list: never, before: { feats: Degree=Cmp, upos: [ADJ, ADV] } }
    weight: &flip { positive: -1.3, negative: -1.5 }
    shift: &push { positive: 1.5 }
    scope: [next 1, right 6, next 3]
    fence: *clause
    once: negation
    silence: fired
  privation:
    when: [{ list: privatives }]
    weight: *flip
    shift: *push
    priority: 2
    scope: [next 2, head 3]
    fence: *clause
    once: negation
    otherwise: -0.5
  postposition:
    when: [{ list: postpositions }]
    weight: *flip
    shift: *push
    priority: 2
    scope: [previous 2]
    fence: *clause
    once: negation
    otherwise: -0.5
  scarcity:
    when: [{ list: scarcity }]
    weight: { positive: -1.3, negative: -1.3 }
    shift: *push
    priority: 2
    scope: [next 1, head 2]
    fence: *clause
    once: negation
    otherwise: -0.5
  absence:
    when: [{ list: negators, before: { list: presence, within: 3 } }]
    unless: *superlative
    levels: root
    priority: 1.8
    scope: []
    fence: *clause
    once: negation
    otherwise: -1.2
  denial:
    when: [{ list: negators }]
    unless: *superlative
    levels: root
    priority: 1.7
    scope: []
    fence: *clause
    once: negation
    otherwise: -0.4
  wish:
    when: [{ list: wishes }]
    unless: [{ after: { list: negators, within: 2 } }]
    weight: { positive: -1.6, negative: -0.5 }
    levels: root
    priority: 1.9
    scope: [later 6]
    fence: [{ list: [boundaries, adversatives] }]
    once: negation
    otherwise: -0.5
  irrealis:
    when: [{ list: irrealis, deprel: [mark, advmod, cc, aux] }]
    weight: { positive: -0.8, negative: -0.5 }
    levels: root
    priority: 1.5
    scope: [later 8]
    fence: *clause
    once: irrealis
  concession:
    when: [{ list: concessives }]
    weight: -0.5
    levels: root
    priority: 1.2
    scope: [later]
    fence: [{ list: boundaries }]
    once: contrast
  adversative:
    when: [{ list: adversatives }]
    weight: { positive: -0.5, negative: -0.8 }
    levels: root
    scope: [earlier]
    once: contrast
  question:
    when: [{ list: questions }]
    weight: { positive: -0.8, negative: -0.3 }
    levels: root
    scope: [earlier]
    fence: [{ words: ¿ }]
    once: irrealis
weights: { negative: 1.5, repeated: 0.7 }
verdict: { neutral: 0.9, tie: positive, ending: 1.5 }
