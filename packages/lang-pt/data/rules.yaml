version: 1
lists:
  boosters:
    não poder ser mais, não poder estar mais: 0.5
    extremamente, muitíssimo, totalmente, completamente, absolutamente, inteiramente: 0.4
    plenamente, imensamente, imenso, enormemente, incrivelmente, extraordinariamente: 0.4
    excepcionalmente, excecionalmente, absurdamente, terrivelmente, tremendamente: 0.4
    infinitamente, sumamente, insanamente, assustadoramente, redondamente, enorme, tremendo: 0.4
    total, absoluto, extremo: 0.4
    muito, mui, tão, tanto, bem, super, mega, hiper, ultra, bué, maningue, mt, mto, muitão: 0.25
    realmente, verdadeiramente, demais, dms, deveras, profundamente, altamente, fortemente: 0.25
    intensamente, especialmente, particularmente, francamente, seriamente, gravemente: 0.25
    amplamente, grande, verdadeiro, puro, baita, tri, mó: 0.25
    bastante, mais, simplesmente, definitivamente, claramente, consideravelmente: 0.15
    notavelmente, surpreendentemente, decididamente: 0.15
    relativamente, razoavelmente, moderadamente, aparentemente: -0.2
    meio, algo, quase, parcialmente, medianamente, pouquinho, bocado, bocadinho, pequeno: -0.3
    um pouco, um tanto: -0.3
    ligeiramente, levemente, vagamente, minimamente, ligeiro: -0.4
    menos: -0.5
  # With no accent "é" looks like "e" (and), which would end the negated clause.
  negators: não, não é, ñ, nunca, jamais, nem, tampouco, nada, nenhum, nenhuma, ninguém
  privatives: sem, falta de, ausência de, carecer de, faltar, deixar de, parar de, zero
  scarcity: pouco, escasso
  excess: demasiado, demasiadamente, excessivamente, excessivo, excesso de
  adversatives: mas, porém, contudo, todavia, entretanto, em o entanto, só que
  concessives: embora, apesar de, ainda que, mesmo que, se bem que, exceto
  irrealis: se, caso, talvez, quiçá, oxalá, tomara
  wishes:
    deveria, deveriam, devia, deviam, poderia ser, poderiam, podia ser, poderia ter, podia ter,
    teria sido, esperava, pensei que, achei que
  presence: haver, ter, funcionar, existir, poder, conseguir, servir, voltar, receber, chegar, vir,
    entregar, responder, ligar, carregar, comprar, corresponder
  never: nunca, jamais, nada
  comparisons: tão, tanto, melhor, pior
  idioms:
    pouco a pouco, há pouco, por pouco, a os poucos, poucos dias, poucos minutos, pouco tempo, nada
    mais, como nunca, mais que nunca
verdict: { tie: negative }
