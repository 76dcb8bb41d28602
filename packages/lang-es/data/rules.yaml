version: 1
lists:
  boosters:
    extremadamente, sumamente, tremendamente, extraordinariamente, increíblemente: 0.5
    infinitamente, inmensamente, terriblemente, horriblemente, excepcionalmente: 0.5
    rematadamente, jodidamente, muchísimo, no poder ser más, no poder estar más, de lo más: 0.5
    absolutamente, totalmente, completamente, enormemente, profundamente, altamente, súper: 0.35
    super, hiper, mega, ultra, requete, exageradamente, asombrosamente, sorprendentemente: 0.35
    radicalmente, rotundamente, absoluto, tremendo: 0.35
    muy, mucho, tan, tanto, realmente, verdaderamente, francamente, especialmente: 0.25
    particularmente, plenamente, enteramente, intensamente, fuertemente, gravemente: 0.25
    seriamente, notablemente, considerablemente, decididamente, definitivamente: 0.25
    sobradamente, ampliamente, enorme, inmenso, total, sumo, extremo, verdadero, re: 0.25
    bastante, más, claramente, sinceramente, ciertamente, simplemente, sencillamente, puro: 0.1
    relativamente, moderadamente, medianamente, prácticamente, aparentemente: -0.2
    algo, ligeramente, levemente, parcialmente, casi, ligero, leve, poquito, poquillo, pelín: -0.3
    un poco, un tanto: -0.3
    mínimamente, vagamente, menos: -0.5
  negators: no, nunca, jamás, tampoco, ni, nada, nadie, ningún, ninguno, ninguna, en absoluto
  privatives: sin, falta de, ausencia de, carecer de, carente de, falto de, faltar, dejar de, cero, nulo
  scarcity: poco, apenas, escasamente, escaso
  excess: demasiado, excesivamente, excesivo, exceso de
  adversatives: pero, sino, empero, sin embargo, no obstante, aun así
  concessives: aunque, a pesar de, pese a, si bien, salvo, excepto
  irrealis: si, ojalá, quizá, quizás, acaso, supuestamente, presuntamente, teóricamente
  wishes:
    debería, deberían, debiera, debieran, podría ser, podrían ser, podría estar, podrían estar,
    podría haber, podrían haber, podía haber, podrían, tendría que, tendrían que, habría que,
    hubiera sido, habría sido, esperaba, esperábamos, se supone
  presence:
    haber, tener, funcionar, disponer, existir, poder, servir, volver, repetir, llegar, responder,
    contestar, incluir, ofrecer, abrir, cerrar, cargar, encender, corresponder
  never: nunca, jamás, nada
  comparisons: tan, tanto, mejor, peor, semejante
  idioms:
    poco a poco, por poco, hace poco, a poco, pocos metros, pocos minutos, pocos pasos, nada más,
    más que nada, antes que nada, como nunca, más que nunca, mejor que nunca
