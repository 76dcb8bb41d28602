version: 1

elisions: d' n' l' m' t' s' qu' p'
suffixes: "'l"

# "nun" is also "en un", and "nos" also "en los", but the negator and the pronoun matter more.
contractions:
  nel: en el
  na: en la
  nes: en les
  nuna: en una
  col: con el
  cola: con la
  colos: con los
  coles: con les
  pol: por el
  pola: por la
  polos: por los
  poles: por les
  pel: per el
  pela: per la
  pal: pa el

ambiguous:
  # The noun, "tail" or "queue".
  cola: { wholeAfter: la una muncha de }
