version: 1
title: Three taggers on a small Spanish corpus

corpus: corpus.txt
format: brill
external: lexicon.tsv

banks:
  - { sizes: [20, 40, 80, 140], repeats: 3 }
folds: 10

taggers:
  - name: Brill
    plugin: brill
    lexica: [own, external, corpus]
  - name: HMM
    plugin: hmm
    options: { best: 3 }
    lexica: [own, external]
  - name: Baseline
    plugin: ./baseline.js
