version: 1
lists:
  boosters:
    extremadament, extremament, summament, absolutament, increïblement, extraordinàriament: 0.5
    excepcionalment, tremendament, terriblement, immensament, infinitament, enormement: 0.5
    moltíssim, exageradament, brutalment, rematadament, espectacularment, no poder ser més: 0.5
    no poder estar més: 0.5
    totalment, completament, súper, super, hiper, mega, ultra, profundament, altament: 0.35
    plenament, intensament, sobremanera, increiblement, rotundament, radicalment: 0.35
    molt, mol, moolt, mooolt, mlt, muy, tan, tant, realment, veritablement, vertaderament: 0.25
    francament, especialment, particularment, autènticament, fortament, greument: 0.25
    seriosament, notablement, considerablement, sorprenentment, àmpliament, decididament: 0.25
    definitivament, gran, enorme, total, absolut, autèntic, veritable, tremend, immens: 0.25
    força, bastant, ben, més, clarament, certament, sincerament, simplement, senzillament: 0.1
    sobretot: 0.1
    prou, pràcticament, generalment: -0.1
    gairebé, quasi, relativament, mitjanament, moderadament, raonablement, suficientment: -0.2
    mica, miqueta, xic, poquet, pèl, algo, lleugerament, lleument, parcialment, lleu: -0.3
    aparentment, un poc: -0.3
    menys, mínimament, vagament: -0.5
  negators: no, ni, mai, tampoc, gens, res, cap, ningú, enlloc, nunca
  privatives:
    sense, sens, falta de, falta d', manca de, manca d', absència de, mancat de, faltar, mancar,
    deixar de, zero, nul
  scarcity: poc, escassament, escàs, amb prou feines
  excess: massa, excessivament, excessiu, excés de, excés d'
  adversatives: però, pero, sinó, tanmateix, emperò, nogensmenys, no obstant això, tot i així, tot i això
  concessives: tot i, encara que, malgrat, a pesar de, si bé, per bé que, excepte, llevat de, tret de
  irrealis: si, potser, ojalà, tant de bo, suposadament, hipotèticament
  wishes:
    hauria de, haurien de, hauria d', haurien d', caldria, podria ser, podrien ser, podria estar,
    podrien, podria haver, hauria estat, hagués estat, esperava, esperàvem
  presence:
    haver, tenir, funcionar, disposar, existir, poder, servir, tornar, repetir, arribar, respondre,
    incloure, oferir, obrir, tancar, correspondre
  never: mai, res
  comparisons: tan, tant, millor, pitjor
  idioms:
    a poc a poc, fa poc, per poc, pocs metres, pocs minuts, res més, més que res, cap a, cap de
    setmana, al cap de, com mai, més que mai
