# The four operations of Vilares, Garcia, Alonso and Gómez-Rodríguez (2017), for UD v2.
# After a change, `vitest run packages/sentiment-rules --update` writes built-in.json again.
version: 1
lists: { boosters: [], negators: [], adversatives: [], irrealis: [] }
rules:
  intensification:
    when: [{ list: boosters, upos: [ADV, ADJ], deprel: [advmod, amod, nmod] }]
    weight: list
    priority: 3
    scope: [head, branch advmod, branch amod]
    silence: always
    through: true
  # In UD v2 a conjunction hangs from the second conjunct, two levels below the first.
  adversative:
    when: [{ list: adversatives, upos: [CCONJ, SCONJ], deprel: [cc, advmod, mark] }]
    weight: -0.25
    levels: 2
    priority: 1
    scope: [left]
    silence: always
  negation:
    when: [{ list: negators, deprel: advmod }]
    shift: 4
    priority: 2
    scope: [head, branch cop, branch nsubj, right, all]
    silence: always
  irrealis:
    when: [{ list: irrealis, deprel: [mark, advmod, cc] }]
    weight: -1
    priority: 3
    scope: [head, right]
    silence: always
