# Follows UD English-EWT.
version: 1

titles: mr. mrs. ms. dr. prof. rev. gen. gov. sen. rep. lt. col. sgt. capt. mt. vs. e.g. i.e. cf.
abbreviations: >-
  etc. inc. corp. co. ltd. bros. jr. sr. st. ave. blvd. rd. ft. pvt. dept. approx. appt. ph.d. lbs. oz.
  jan. feb. apr. aug. sep. sept. oct. nov. dec. mon. tue. tues. thu. thur. thurs. fri.
beforeNumbers: no. nos. art. fig. vol. p. pp. ext. tel. mar.

splitHyphens: true
hyphenPrefixes: >-
  anti bi co counter cyber de e ex extra inter intra macro micro mid mini mis multi neo non over
  pan post pre pro re semi sub super trans tri ultra un vice x
splitUnits: true
numberSuffixes: st nd rd th s d g

suffixes: "n't 's 'm 're 've 'll 'd"
contractions:
  cannot: can not
  alot: a lot
  gonna: gon na
  wanna: wan na
  gotta: got ta
  outta: out ta
  dunno: du n no
  # Typed with no apostrophe.
  aint: ai nt
  arent: are nt
  cant: ca nt
  couldnt: could nt
  didnt: did nt
  doesnt: does nt
  dont: do nt
  hadnt: had nt
  hasnt: has nt
  havent: have nt
  isnt: is nt
  shouldnt: should nt
  wasnt: was nt
  werent: were nt
  wont: wo nt
  wouldnt: would nt
  im: i m
  ive: i ve
  youre: you re
  youve: you ve
  theyre: they re
  hes: he s
  shes: she s
  thats: that s
  theres: there s
  whats: what s
  its: it s
ambiguous:
  its:
    wholeAfter: of in on to for with from by at
    splitBeforeEndings: >-
      a an the my your no not never always so too very just still all more quite pretty way
      in on at for up over about like that because been time worth good great bad nice ok okay
      fine true best better hard easy cheap perfect awesome ly ing ed ful ble ous ive
