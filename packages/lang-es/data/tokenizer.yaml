# Follows UD Spanish-AnCora.
version: 1
attachPercent: true

titles: >-
  sr. sra. srta. sres. sras. dr. dra. dres. dña. prof. profa. lic. ing. sto. sta. st. mr. mrs.
  excmo. excma. ilmo. ilma. gral. av. avda. pza. ctra. ee. vs. p.ej.
abbreviations: >-
  etc. ud. uds. vd. vds. uu. aprox. admón. atte. cía. dcha. izq. izda. dpto. depto. ej. esq.
  hnos. jr. ltda. inc. máx. mín. kms. ptas. pta. tfno. tlf. cf. vid. ed. edif. urb. a.c. d.c.
  a. m. p. aa. cc. ff. hh. jj. oo. rr. ss. vv.
beforeNumbers: >-
  art. arts. cap. fig. núm. num. nº. nro. pp. pág. págs. pag. tel. vol. hab. max. min. km.

contractions:
  al: a el
  del: de el
  # Also forms of rare verbs, such as vetar and datar.
  date: da te
  dime: di me
  vete: ve te
  verte: ver te
  verse: ver se
  dale: da le
  ponte: pon te
  vámonos: vamos nos
  vamonos: vamos nos

enclitics:
  slots: [se, te os, me nos, lo la los las le les]
  hosts: VerbForm=Inf VerbForm=Ger Mood=Imp
  # vámonos, démoselo, sentaos
  mayDrop: { nos: s, se: s, os: d }
  trustedEndings: ándo iéndo yéndo ear eár izar izár ificar
