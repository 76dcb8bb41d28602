version: 1
name: ud
title: Universal Dependencies
open: true
fallback: X

categories:
  adjective: { tags: { ADJ: { ud: ADJ } } }
  adposition: { tags: { ADP: { ud: ADP } } }
  adverb: { tags: { ADV: { ud: ADV } } }
  auxiliary: { tags: { AUX: { ud: AUX } } }
  coordinating-conjunction: { tags: { CCONJ: { ud: CCONJ } } }
  determiner: { tags: { DET: { ud: DET } } }
  interjection: { tags: { INTJ: { ud: INTJ } } }
  noun: { tags: { NOUN: { ud: NOUN } } }
  numeral: { tags: { NUM: { ud: NUM } } }
  particle: { tags: { PART: { ud: PART } } }
  pronoun: { tags: { PRON: { ud: PRON } } }
  proper-noun: { tags: { PROPN: { ud: PROPN } } }
  punctuation: { tags: { PUNCT: { ud: PUNCT } } }
  subordinating-conjunction: { tags: { SCONJ: { ud: SCONJ } } }
  symbol: { tags: { SYM: { ud: SYM } } }
  verb: { tags: { VERB: { ud: VERB } } }
  other: { tags: { X: { ud: X } } }
