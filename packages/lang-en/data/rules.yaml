version: 1
lists:
  boosters:
    extremely, incredibly, exceptionally, extraordinarily, utterly, absolutely, insanely: 0.5
    immensely, tremendously, enormously, supremely, unbelievably, phenomenally, outrageously: 0.5
    ridiculously, infinitely, fucking, could not be more, could n't be more: 0.5
    could not have be more, could n't have be more: 0.5
    totally, completely, thoroughly, highly, hugely, deeply, profoundly, remarkably: 0.4
    terribly, awfully, exceedingly, intensely, wildly, downright, super, mega, uber, ultra: 0.4
    hella, freaking, frickin, friggin, effing, utter, absolute, most, amazingly: 0.4
    astonishingly, overwhelmingly, severely: 0.4
    very, really, so, truly, especially, particularly, entirely, seriously, greatly, vastly: 0.25
    strongly, definitely, genuinely, damn, bloody, soo, sooo, total, complete, sheer, huge: 0.25
    massive, massively, extreme, major, such, much, mighty, strikingly, undeniably: 0.25
    unusually, heavily: 0.25
    quite, pretty, rather, certainly, surprisingly, considerably, significantly, decidedly: 0.1
    simply, more: 0.1
    fairly, reasonably, relatively, moderately, mostly, generally: -0.2
    somewhat, kinda, sorta, partly, partially, occasionally, sometimes, almost, nearly, bit: -0.3
    a little: -0.3
    slightly, mildly, marginally, faintly, minor, slight, tad, less: -0.5
  negators:
    not, n't, nt, no, never, neither, nor, none, nobody, nothing, nowhere, hardly, barely, scarcely,
    cannot, dont, doesnt, didnt, isnt, wasnt, arent, werent, cant, couldnt, wouldnt, shouldnt,
    hasnt, havent, hadnt, aint, 't, ' t, didn, doesn, isn, wasn, weren,
    couldn, wouldn, don t
  privatives: without, lack of, lack, absence of, devoid of, fail to, zero, far from
  scarcity: very little, too little, very few, too few, rarely, seldom
  excess: too, overly, excessively, excessive
  adversatives: but, however, nevertheless, nonetheless
  concessives: although, even though, despite, in spite of, albeit, except, apart from
  irrealis: if, unless, whether, might, supposedly
  wishes:
    should be, should have, could be, could have, could do with, could use, would have been, would
    be nice, supposed to, wish, expected more, hoping for
  presence: work, have, available, provide, include, open, close, return, again, arrive, respond, help
  never: never, nothing
  comparisons: such, so, better, worse, more
  idioms: nothing but, no one but
rules:
  # At the end of a clause, "too" means "also".
  excess:
    unless:
      - after: { list: negators, within: 4 }
      - { words: too, before: { upos: [PUNCT, CCONJ, ADP, SYM] } }
