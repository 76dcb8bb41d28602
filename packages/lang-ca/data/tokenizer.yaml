# Follows UD Catalan-AnCora.
version: 1
attachPercent: true

titles: sr. sra. srta. srs. sres. dr. dra. prof. mn. st. sta. mr. av. avda. pl. pg. ctra. vs. p.ex.
abbreviations: >-
  etc. aprox. pral. pta. ptes. ed. ex. dept. cia. jr. inc. esq. dta. urb. a.c. d.c.
  cc. ee. hh. jj. oo. rr. uu.
beforeNumbers: art. cap. fig. núm. num. p. pp. pàg. pàgs. tel. vol. hab. màx. mín. km.

# The middle dot, typed as a stop: col.legi.
joiners: l.l
elisions: d' l' m' n' s' t'
# After another pronoun: se'n, me'ls.
suffixes: "'n 'l 'ls 'ns 'm 't"

contractions:
  al: a el
  als: a els
  del: de el
  dels: de els
  pel: per el
  pels: per els
ambiguous:
  # Also pèl typed with no accent; and the treebank keeps "pel que fa" whole.
  pel: { wholeAfter: el un del al cap, wholeBefore: que }

hyphenated:
  pronouns: me te se nos vos us lo la los les li hi ho ne en el els ens em m t s l n
  expand:
    m: me
    t: te
    s: se
    l: lo
    n: ne
    "'m": me
    "'t": te
    "'s": se
    "'n": ne
    "'l": lo
    "'ls": los
    "'ns": nos
    "'hi": hi
    "'ho": ho
