version: 1
lists:
  boosters:
    extremadamente, extremamente, sumamente, tremendamente, enormemente, inmensamente: 0.5
    infinitamente, incriblemente, incribelmente, increiblemente, extraordinariamente: 0.5
    excepcionalmente, terriblemente, terribelmente, moitísimo, muchísimo, non poder ser máis: 0.5
    non poder estar máis: 0.5
    absolutamente, totalmente, completamente, altamente, profundamente, espectacularmente: 0.4
    asombrosamente, brutalmente, exageradamente, esaxeradamente, rematadamente, fodidamente: 0.4
    hiper, mega, ultra, súper, super: 0.4
    realmente, verdadeiramente, verdaderamente, francamente, plenamente, enteiramente: 0.3
    rotundamente, radicalmente, intensamente, gravemente, encarecidamente, sorprendentemente: 0.3
    puto, enorme, tremendo, inmenso, absoluto, total: 0.3
    moi, moito, muy, mui, mucho, tan, tanto, ben, especialmente, particularmente: 0.25
    notablemente, notabelmente, fortemente, seriamente, auténtico, verdadeiro, gran, menudo: 0.25
    considerablemente, considerabelmente, claramente, decididamente, definitivamente: 0.15
    certamente, sinceramente, simplemente, amplamente, puro: 0.15
    bastante, abondo, máis: 0.1
    relativamente, razoablemente, razoabelmente, case, casi: -0.2
    algo, lixeiramente, ligeramente, levemente, moderadamente, medianamente, parcialmente: -0.3
    medio, lixeiro, leve, chisco, chisquiño, pouquiño, pelín, un pouco, un tanto: -0.3
    minimamente: -0.5
  # With no accent "é" looks like "e" (and), which would end the negated clause.
  negators:
    non, non é, nunca, xamais, jamás, nin, ni, tampouco, tampoco, nada, ninguén, nadie, ningún, ningunha,
    ningures
  privatives: sen, sin, falta de, ausencia de, carecer de, carente de, faltar, deixar de, cero, nulo
  scarcity: pouco, apenas, escasamente, escaso
  excess: demasiado, excesivamente, excesivo, exceso de
  adversatives: pero, porén, emporiso, senón, sino, non obstante, con todo, aínda así, sen embargo
  concessives: aínda que, a pesar de, malia, pese a, se ben, agás, salvo, excepto
  irrealis: se, oxalá, ogallá, ojalá, quizais, quizás, quizabes, talvez, acaso, supostamente
  wishes:
    debería, deberían, debera, deberan, podería ser, poderían ser, podería estar, poderían, tería
    que, terían que, habería que, tería sido, esperaba, esperabamos, agardaba
  presence:
    haber, ter, funcionar, dispor, dispoñer, existir, poder, servir, volver, repetir, chegar,
    responder, incluír, ofrecer, abrir, pechar, corresponder
  never: nunca, xamais, nada
  comparisons: tan, tanto, mellor, peor
  idioms:
    hai pouco, fai pouco, por pouco, poucos metros, poucos minutos, máis que nada, como nunca, que
    nunca
rules:
  # Typed with no accent, "mais" is more often "máis" (more) than "but".
  mais:
    when: [{ words: [mais, mas], deprel: cc }]
    weight: -0.5
    levels: root
    scope: [earlier]
    once: contrast
