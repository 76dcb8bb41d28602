# Follows UD Galician-TreeGal.
version: 1

titles: sr. sra. srta. sres. sras. dr. dra. dna. prof. sto. sta. av. avda. ee. vs. p.ex.
abbreviations: >-
  etc. vde. vdes. uu. aprox. cía. dta. esq. dpto. ed. ex. ptas. tfno. a.c. d.c.
  aa. cc. hh. oo. rr.
beforeNumbers: art. cap. fig. núm. num. nº. p. pp. páx. páxs. tel. vol. máx. mín. km.

contractions:
  ao: a o
  aos: a os
  á: a a
  ás: a as
  ó: a o
  ós: a os
  co: con o
  coa: con a
  cos: con os
  coas: con as
  có: ca o
  cá: ca a
  cós: ca os
  cás: ca as
  polo: por lo
  pola: por la
  polos: por los
  polas: por las
  cun: con un
  cunha: con unha
  cuns: con uns
  cunhas: con unhas
  do: de o
  da: de a
  dos: de os
  das: de as
  dun: de un
  dunha: de unha
  duns: de uns
  dunhas: de unhas
  del: de el
  dela: de ela
  deles: de eles
  delas: de elas
  deste: de este
  desta: de esta
  destes: de estes
  destas: de estas
  disto: de isto
  dese: de ese
  desa: de esa
  deses: de eses
  desas: de esas
  diso: de iso
  daquel: de aquel
  daquela: de aquela
  daqueles: de aqueles
  daquelas: de aquelas
  daquilo: de aquilo
  doutro: de outro
  doutra: de outra
  doutros: de outros
  doutras: de outras
  dalgún: de algún
  dalgunha: de algunha
  dalgúns: de algúns
  dalgunhas: de algunhas
  no: en o
  na: en a
  nos: en os
  nas: en as
  nun: en un
  nunha: en unha
  nuns: en uns
  nunhas: en unhas
  nel: en el
  nela: en ela
  neles: en eles
  nelas: en elas
  neste: en este
  nesta: en esta
  nestes: en estes
  nestas: en estas
  nisto: en isto
  nese: en ese
  nesa: en esa
  neses: en eses
  nesas: en esas
  niso: en iso
  naquel: en aquel
  naquela: en aquela
  naqueles: en aqueles
  naquelas: en aquelas
  naquilo: en aquilo
  noutro: en outro
  noutra: en outra
  noutros: en outros
  noutras: en outras
  nalgún: en algún
  nalgunha: en algunha
  nalgúns: en algúns
  nalgunhas: en algunhas

ambiguous:
  # The noun, "chicken".
  polo:
    wholeAfter: o un do ao ó co no de con este ese aquel meu teu seu
    wholeBefore: ', . ! ? con e asado'
  polos: { wholeAfter: os uns dos aos cos nos de con estes eses dous }
  pola: { wholeAfter: a unha da á coa na }
  # The pronoun comes before its verb, and the contraction before a plural.
  nos:
    wholeAfter: non se xa nunca ninguén quen nós
    splitBeforeEndings: s catro cinco sete oito nove dez once doce quince vinte trinta cen mil
  no: { wholeAfter: non }
  na: { wholeAfter: non }
  nas: { wholeAfter: non }
  # The adverb, "then".
  daquela: { wholeBefore: ', . ? o a os as non xa' }
  # The noun, "wings".
  ás: { wholeAfter: as das nas coas unhas súas }

# Closed-class words that read as a verb and a pronoun.
whole: ese esa eses esas este estes estas case sete vinte iso isto tras dous doce ela elas

enclitics:
  slots:
    - se
    - che te vos
    - me nos
    - lle lles
    - >-
      o a os as lo la los las no na nas mo ma mos mas cho cha chos chas llo lla llos llas
      nolo nola nolos nolas volo vola volos volas llelo llela llelos llelas
  expand:
    mo: me o
    ma: me a
    mos: me os
    mas: me as
    cho: che o
    cha: che a
    chos: che os
    chas: che as
    llo: lle o
    lla: lle a
    llos: lle os
    llas: lle as
    nolo: nos lo
    nola: nos la
    nolos: nos los
    nolas: nos las
    volo: vos lo
    vola: vos la
    volos: vos los
    volas: vos las
    llelo: lles lo
    llela: lles la
    llelos: lles los
    llelas: lles las
  hosts: VerbForm=Fin VerbForm=Inf VerbForm=Ger
  # facelo, comémolo, imonos
  drops: { lo: r s, la: r s, los: r s, las: r s }
  mayDrop: { nos: s }
  trustedEndings: ándo
  # The future, as in "darame". The pluperfect would keep a written accent.
  stressedEndings: rá rán rás
