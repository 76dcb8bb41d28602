# Follows UD Portuguese-Bosque.
version: 1

titles: sr. sra. srta. srs. sras. dr. dra. drs. prof. profa. eng. exmo. exma. sto. sta. st. mr. av. vs. p.ex.
abbreviations: etc. aprox. cia. ltda. lda. inc. jr. ed. cf. apto. exa. obs. sáb. a.c. d.c.
beforeNumbers: art. arts. cap. fig. nº. núm. p. pp. pág. págs. séc. sécs. tel. vol. máx. mín.

contractions:
  ao: a o
  aos: a os
  à: a a
  às: a as
  àquele: a aquele
  àquela: a aquela
  àqueles: a aqueles
  àquelas: a aquelas
  àquilo: a aquilo
  pelo: por o
  pela: por a
  pelos: por os
  pelas: por as
  do: de o
  da: de a
  dos: de os
  das: de as
  dum: de um
  duma: de uma
  duns: de uns
  dumas: de umas
  dele: de ele
  dela: de ela
  deles: de eles
  delas: de elas
  deste: de este
  desta: de esta
  destes: de estes
  destas: de estas
  disto: de isto
  desse: de esse
  dessa: de essa
  desses: de esses
  dessas: de essas
  disso: de isso
  daquele: de aquele
  daquela: de aquela
  daqueles: de aqueles
  daquelas: de aquelas
  daquilo: de aquilo
  doutro: de outro
  doutra: de outra
  doutros: de outros
  doutras: de outras
  daqui: de aqui
  daí: de aí
  dali: de ali
  no: em o
  na: em a
  nos: em os
  nas: em as
  num: em um
  numa: em uma
  nuns: em uns
  numas: em umas
  nele: em ele
  nela: em ela
  neles: em eles
  nelas: em elas
  neste: em este
  nesta: em esta
  nestes: em estes
  nestas: em estas
  nisto: em isto
  nesse: em esse
  nessa: em essa
  nesses: em esses
  nessas: em essas
  nisso: em isso
  naquele: em aquele
  naquela: em aquela
  naqueles: em aqueles
  naquelas: em aquelas
  naquilo: em aquilo
  noutro: em outro
  noutra: em outra
  noutros: em outros
  noutras: em outras
  nalgum: em algum
  nalguma: em alguma
  nalguns: em alguns
  nalgumas: em algumas
  lho: lhe o
  lha: lhe a

ambiguous:
  # The pronoun comes before its verb, and the contraction before a plural.
  nos:
    wholeAfter: não nunca ninguém quem eu tu nós
    splitBeforeEndings: s quatro cinco sete oito nove dez onze doze quinze vinte trinta cem mil
  # The noun, "fur".
  pelo: { wholeAfter: o um do no seu meu }
  pelos: { wholeAfter: os uns dos nos seus meus }

# Far more often the verb than "com si".
whole: consigo

hyphenated:
  pronouns: me te se nos vos lhe lhes o a os as lo la los las no na nas
  expand:
    mo: me o
    ma: me a
    mos: me os
    mas: me as
    to: te o
    ta: te a
    tos: te os
    tas: te as
    lho: lhe o
    lha: lhe a
    lhos: lhe os
    lhas: lhe as
  # enviar-te-ei, fá-lo-ia
  mesoclisis:
    stemEnd: r
    endings: ei ás á emos eis ão ia ias íamos íeis iam
