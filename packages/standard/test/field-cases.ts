// Kinds of fault that users report against text analysers. Expected values are model-labelled.
// A row is a pack, a text and what must hold, with ` | ` between them.

/** The words, with `‖` between sentences. */
export const WORDS = {
  'a dialogue dash': `
    es | —Apaga la luz —susurró Marta—; ya es tarde. | — Apaga la luz — susurró Marta — ; ya es tarde .
    es | —¿Vienes? —preguntó él. | — ¿ Vienes ? — preguntó él .
    ca | —Seu aquí —va dir ella—, que plou. | — Seu aquí — va dir ella — , que plou .
    pt | — Senta aqui — disse ela —, que chove. | — Senta aqui — disse ela — , que chove .`,
  'a mark with no space after it': `
    es | Lleva huevos,leche,harina y 0,75 litros. | Lleva huevos , leche , harina y 0,75 litros .
    gl | Merquei peixe,viño e 1,5 quilos. | Merquei peixe , viño e 1,5 quilos .
    en | Bring cups,plates and 1,000 forks. | Bring cups , plates and 1,000 forks .
    es | Todo perfecto.Repetiremos seguro. | Todo perfecto . ‖ Repetiremos seguro .
    pt | Chegou cedo.Gostei muito. | Chegou cedo . ‖ Gostei muito .`,
  brackets: `
    es | El ministro [sic] firmó (ayer) {todo}. | El ministro [ sic ] firmó ( ayer ) { todo } .
    eu | Jendeak [txaloak] gehiago nahi zuen. | Jendeak [ txaloak ] gehiago nahi zuen .`,
  'letters beyond ASCII': `
    es | El pingüino añora la Antártida. | El pingüino añora la Antártida .
    ca | La veïna té una col·lecció de llençols. | La veïna té una col·lecció de llençols .
    ca | UN PARAL·LEL IL·LUMINAT | UN PARAL·LEL IL·LUMINAT`,
  'a hyphenated compound': `
    pt | O guarda-chuva ficou lá segunda-feira. | O guarda-chuva ficou lá segunda-feira .
    pt | O bem-te-vi comeu a couve-flor. | O bem-te-vi comeu a couve-flor .
    ca | Té vint-i-dos anys. | Té vint-i-dos anys .`,
  elision: `
    ca | M'agrada l'olor d'aquest forn. | M' agrada l' olor d' aquest forn .
    ca | T’espero a l’estació. | T’ espero a l’ estació .`,
  'emoji and their offsets': `
    es | 🎉 Gracias🙏🏿 familia 👨‍👩‍👧 🇪🇸 | 🎉 Gracias 🙏🏿 familia 👨‍👩‍👧 🇪🇸
    pt | Amei😍😍 demais ☺️ | Amei 😍 😍 demais ☺️`,
  enclitics: `
    es | Puedes explicármelo luego. | Puedes explicar me lo luego .
    es | Está preparándoselas ahora. | Está preparando se las ahora .
    es | Levantarse pronto cuesta. | Levantar se pronto cuesta .
    es | Dámelo ya. | Da me lo ya .
    ca | Explica-m'ho ara. | Explica me ho ara .
    gl | A avoa deulle un bico. | A avoa deu lle un bico .
    gl | Mercounos pan. | Mercou nos pan .
    pt | Ela ofereceu-me um café. | Ela ofereceu me um café .`,
  'an ending that is no clitic': `
    es | pomelo | pomelo
    es | uniforme | uniforme
    es | Abuelos | Abuelos
    es | canela, enorme, charla, perla, disparate | canela , enorme , charla , perla , disparate
    gl | martelo, xanela, detalle | martelo , xanela , detalle`,
  contractions: `
    es | Salimos del cine al anochecer. | Salimos de el cine a el anochecer .
    ca | Parlem dels nens pel camí. | Parlem de els nens per el camí .
    gl | Saíu da casa co neno nun coche. | Saíu de a casa con o neno en un coche .
    pt | Fomos ao centro pela rua das flores. | Fomos a o centro por a rua de as flores .
    en | She can't find Tom's keys, and we don't care. | She ca n't find Tom 's keys , and we do n't care .`,
  'a contraction that is also a word': `
    pt | Ele nos ajudou nos exames. | Ele nos ajudou em os exames .
    pt | Nós nos conhecemos. | Nós nos conhecemos .
    gl | Asei un polo e saín pola porta. | Asei un polo e saín por la porta .`,
  'a full stop that ends no sentence': `
    es | El Dr. Ruiz vive en la Avda. Mayor. Es médico. | El Dr. Ruiz vive en la Avda. Mayor . ‖ Es médico .
    es | Dirige RR. HH. desde mayo. Le gusta. | Dirige RR. HH. desde mayo . ‖ Le gusta .
    es | Abren a las 9 a. m. en el 2.º piso. Ven. | Abren a las 9 a. m. en el 2.º piso . ‖ Ven .
    en | Mr. Hale left at 5 p.m. today. We stayed. | Mr. Hale left at 5 p.m. today . ‖ We stayed .
    eu | Gure taldea 2. postuan dago. Pozik gaude. | Gure taldea 2. postuan dago . ‖ Pozik gaude .
    es | Reserva en hotel.example.com o en ana@example.org hoy. | Reserva en hotel.example.com o en ana@example.org hoy .`,
  'inverted marks': `
    es | ¿Ya llegaste? ¡Qué bien! Te espero. | ¿ Ya llegaste ? ‖ ¡ Qué bien ! ‖ Te espero .
    es | Oye, ¿vienes o no? Dilo. | Oye , ¿ vienes o no ? ‖ Di lo .`,
};

/** Some of the words, each as `form/UPOS/lemma` or `form/UPOS`. */
export const READINGS = {
  'a clitic and its verb': `
    pt | Quero vendê-lo hoje. | lo/PRON
    pt | Dar-lhe-emos a resposta. | lhe/PRON
    pt | Ela contou-nos a verdade. | contou/VERB/contar nos/PRON
    ca | Hem de portar-la al metge. | portar/VERB/portar
    gl | O pai díxolle a verdade. | dixo/VERB/dicir lle/PRON
    en | They won't come and I can't go. | wo/AUX/will n't/PART/not ca/AUX/can`,
  'a question with no opening mark': `
    es | Quieres café? | quieres/VERB/querer café/NOUN
    es | Vienes mañana? | vienes/VERB/venir
    es | Sabes la hora? | sabes/VERB/saber`,
  'the first and second persons': `
    es | Luego cenaremos y fregaremos los platos. | cenaremos/VERB/cenar fregaremos/VERB/fregar
    es | Ayer comiste y bebiste demasiado. | comiste/VERB/comer bebiste/VERB/beber
    pt | Depois pintaremos a parede. | pintaremos/VERB/pintar
    ca | Demà netejarem la cuina. | netejarem/VERB/netejar
    gl | Mañá colleremos o tren. | colleremos/VERB/coller`,
  'an accent on the stem': `
    es | Él envía cartas y continúa el viaje. | envía/VERB/enviar continúa/VERB/continuar
    es | La ley prohíbe eso y amplía el plazo. | prohíbe/VERB/prohibir amplía/VERB/ampliar`,
  homographs: `
    es | Las cuentas no cuadran. | cuentas/NOUN/cuenta
    es | Yo nunca cocino con vino. | cocino/VERB/cocinar vino/NOUN/vino
    es | Yo trabajo en casa. | trabajo/VERB/trabajar casa/NOUN/casa`,
  'a capitalised verb': `
    es | Ponga la mesa, por favor. | ponga/VERB/poner
    es | Llamaron a la puerta. | llamaron/VERB/llamar
    es | Cierre la puerta al salir. | cierre/VERB/cerrar
    pt | Venderam a casa ontem. | venderam/VERB/vender`,
  capitals: `
    en | THE DISHES LOOKED DIRTY | dishes/NOUN/dish looked/VERB/look
    es | LAS TOALLAS OLÍAN MAL | toallas/NOUN/toalla olían/VERB/oler
    ca | ELS LLITS EREN PETITS | llits/NOUN/llit petits/ADJ/petit
    pt | OS LIVROS CHEGARAM CEDO | livros/NOUN/livro chegaram/VERB/chegar`,
  'missing accents': `
    es | El avion salio tarde de la region. | avion/NOUN/avión salio/VERB/salir region/NOUN/región
    es | La habitacion tenia un balcon. | habitacion/NOUN/habitación tenia/VERB/tener balcon/NOUN/balcón
    pt | A informacao nao chegou. | informacao/NOUN/informação nao/ADV/não
    ca | La reunio va ser rapida. | reunio/NOUN/reunió rapida/ADJ/ràpid`,
  'Basque cases': `
    eu | Ikasleak eskolatik etorri dira. | ikasleak/NOUN/ikasle eskolatik/NOUN/eskola
    eu | Lagunekin hondartzara joan naiz. | lagunekin/NOUN/lagun hondartzara/NOUN/hondartza`,
};

/** The label, with default settings. */
export const LABELS = {
  negation: `
    es | El camarero no fue amable. | negative
    es | No me gustó la cena. | negative
    es | El wifi no funcionaba bien. | negative
    ca | El llit no era còmode. | negative
    gl | O cuarto non estaba limpo. | negative
    pt | O atendimento não foi bom. | negative
    eu | Gela ez zen garbia. | negative
    en | The room wasn't clean. | negative`,
  'the scope of a negation': `
    es | No llevamos coche. El barrio es precioso. | positive
    es | No hubo ningún problema y dormimos genial. | positive
    pt | Não choveu. A praia é linda. | positive
    pt | Não choveu. A praia é perfeita. | positive`,
  adversatives: `
    es | La vista es buena, pero el ruido es insoportable. | negative
    es | Es un poco caro, pero la comida es excelente. | positive
    es | El servicio es pésimo, pero la comida es buena. | positive
    en | It started badly, but I loved it. | positive
    ca | El lloc és bonic, però el servei és horrible. | negative
    gl | O sitio é bonito, pero o trato é horrible. | negative
    pt | A tela é boa, mas a bateria é péssima. | negative
    eu | Gela polita da, baina zerbitzua oso txarra da. | negative
    en | The cast is great, but I didn't like it. | negative`,
  'a negator in an idiom': `
    es | Sin duda, un sitio estupendo. | positive
    es | El vino no estaba nada mal. | positive
    es | No solo es bonito, también es cómodo. | positive
    es | No puedo estar más contento. | positive
    es | No hay nada mejor. | positive
    en | I can't recommend it enough. | positive
    ca | Sens dubte, un hotel magnífic. | positive
    ca | El sopar no està gens malament. | positive
    gl | Sen dúbida, un hotel magnífico. | positive
    pt | Sem dúvida, um ótimo produto. | positive
    en | Without a doubt a great hotel. | positive
    en | The food was not bad at all. | positive`,
  'a form that the lexicon does not list': `
    es | Los baños estaban sucísimos. | negative
    es | Los camareros, amabilísimos. | positive
    es | Estaba buenísimoooo | positive
    es | Riquísimas. | positive
    ca | Els llits eren comodíssims. | positive
    gl | As camas eran incomodísimas. | negative
    pt | O quarto estava sujíssimo. | negative
    en | It was soooo goooood | positive`,
  repetition: `
    es | Horrible. Horrible, horrible. | negative
    pt | Ótimo. Ótimo! | positive`,
};
