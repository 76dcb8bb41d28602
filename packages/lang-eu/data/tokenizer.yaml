# Follows UD Basque-BDT, which has no multiword tokens.
version: 1
attachPercent: true
ordinalDot: true

titles: dr. sr. sra. st. mr. adib. ik. vs.
abbreviations: etab. etc. jn. or. k.a. k.o.
beforeNumbers: tel. zk. art.
