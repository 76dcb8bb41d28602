# Spanish dates, numbers, names, fixed phrases and verb groups. The lists are model-labelled.
version: 1

contractions: { al: a el, del: de el }

classes:
  month: enero febrero marzo abril mayo junio julio agosto septiembre setiembre octubre noviembre diciembre
  weekday: lunes martes miércoles jueves viernes sábado domingo miercoles sabado
  near: pasado próximo proximo
  digit-word: un uno una dos tres cuatro cinco seis siete ocho nueve
  teen: >-
    diez once doce trece catorce quince dieciséis diecisiete dieciocho diecinueve veinte veintiún
    veintiuno veintiuna veintidós veintitrés veinticuatro veinticinco veintiséis veintisiete
    veintiocho veintinueve
  plural-digit: dos tres cuatro cinco seis siete ocho nueve
  tens: treinta cuarenta cincuenta sesenta setenta ochenta noventa
  hundreds: >-
    cien ciento doscientos doscientas trescientos trescientas cuatrocientos cuatrocientas
    quinientos quinientas seiscientos seiscientas setecientos setecientas ochocientos ochocientas
    novecientos novecientas
  millions: millón millones billón billones
  hour-word: una dos tres cuatro cinco seis siete ocho nueve diez once doce
  hour-part: cuarto media cinco diez veinte veinticinco
  day-part: mañana tarde noche madrugada
  clock-mark: horas h h. hs hs. hrs hrs. am pm a.m. p.m.
  enclitic: me te se nos os

# Where several shapes fit a word, the first holds.
shapes:
  short-date: '(0?[1-9]|[12]\d|3[01])([/.-])(0?[1-9]|1[0-2])\2(\d\d|\d{4})|\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])'
  clock: '([01]?\d|2[0-4]):[0-5]\d(:[0-5]\d)?(h|am|pm)?'
  dotted-clock: '([01]?\d|2[0-4])[.,][0-5]\d'
  hour: '0?[1-9]|1[0-2]'
  day: '0?[1-9]|[12]\d|3[01]|1(º|ro)'
  year: '1\d{3}|2[01]\d\d|[12]\.\d{3}'
  # With no month beside it, only a recent year that is not a round number counts as a date.
  lone-year: '(?!..00)(1[89]\d\d|20[0-4]\d)'
  two-digits: '\d\d'
  roman: '[IVX]{1,5}'
  figure: "[+−-]?\\d+([.,'/]\\d+)*%?"
  address: '(https?://|www\.)\S+|[^\s@]+@[^\s@.]+\.[^\s@]+|[@#][\p{L}\d_]+'
  formula: '[\p{L}\d.,()]+([+*=^<>×÷][\p{L}\d.,()/-]+)+'
  code: '(?=.*\d)(?=.*[A-Za-z])(?!\d+(er|ro|do|ra|da|[oa])$)[A-Za-z\d][A-Za-z\d_./-]+'
  capitals: '(?![IVX]+$)\p{Lu}{2,6}|(\p{Lu}{1,2}\.){2,}'

groups:
  below-hundred: [<teen>, <tens>, <tens> y <digit-word>]
  # `un` and `una` alone are articles.
  count:
    [
      <plural-digit>,
      <below-hundred>,
      <hundreds>,
      <hundreds> <digit-word>,
      <hundreds> <below-hundred>,
    ]
  thousands: ['[<count>] mil [<count>]', '[<count>] mil <digit-word>']
  day-number: [<day>, <digit-word>, <teen>, treinta, treinta y uno, primero]
  of-year: [de <year>, del <year>, del año <year>]
  day-and-month: ['[día] <day-number> de <month> [<of-year>]']
  spoken-hour: [<hour-word> y <hour-part>, <hour-word> menos cuarto, <hour-word> en punto]

patterns:
  date:
    - <short-date>
    - <lone-year>
    - '[<near>] [<weekday>] <day-and-month> [<near>]'
    - <weekday> , <day-and-month>
    - '[<near>] [mes de] <month> [<of-year>]'
    - '[mes de] <month> <near>'
    - '[<near>] <weekday> [<day>]'
    - <weekday> <near>
    - '[<near>] día <day>'
    - año <year>
    - año <two-digits>
    - años <two-digits>
    - siglo <roman>
  time:
    - <clock> [<clock-mark>]
    - <dotted-clock> <clock-mark>
    - <spoken-hour> de la <day-part>
    - <hour-word> de la <day-part>
    - <hour> de la <day-part>
    - <clock> de la <day-part>
    - <dotted-clock> de la <day-part>
    - <hour-word> en punto
    - <hour-word> menos cuarto
    - <hour-word> y cuarto
  number:
    - <figure> [por ciento]
    - <figure> %
    - <figure> [mil] <millions>
    - <figure> mil
    - <count> [por ciento]
    - cien por cien
    - <thousands>
    - '[<count>] [mil] <millions> [<thousands>]'
    - un <millions> [<thousands>]
  identifier: [<address>, <formula>, <code>]
  acronym: [<capitals>]

units:
  links: de
  symbols:
    {
      km: kilómetro,
      Km: kilómetro,
      km.: kilómetro,
      m: metro,
      cm: centímetro,
      mm: milímetro,
      km2: kilómetro cuadrado,
      km²: kilómetro cuadrado,
      m2: metro cuadrado,
      m²: metro cuadrado,
      m3: metro cúbico,
      m³: metro cúbico,
      ha: hectárea,
      l: litro,
      L: litro,
      ml: mililitro,
      cl: centilitro,
      kg: kilogramo,
      Kg: kilogramo,
      kg.: kilogramo,
      g: gramo,
      gr: gramo,
      mg: miligramo,
      t: tonelada,
      lb: libra,
      oz: onza,
      qq: quintal,
      h: hora,
      min: minuto,
      s: segundo,
      ms: milisegundo,
      km/h: kilómetro por hora,
      m/s: metro por segundo,
      °C: grado Celsius,
      ºC: grado Celsius,
      °F: grado Fahrenheit,
      W: vatio,
      kW: kilovatio,
      MW: megavatio,
      kWh: kilovatio hora,
      V: voltio,
      Hz: hercio,
      MHz: megahercio,
      GHz: gigahercio,
      kB: kilobyte,
      MB: megabyte,
      GB: gigabyte,
      TB: terabyte,
      kcal: kilocaloría,
      dB: decibelio,
      €: euro,
      $: dólar,
      £: libra,
      ptas.: peseta,
      USD: dólar,
      EUR: euro,
      CUP: peso cubano,
    }
  names: >-
    metro metros kilómetro kilómetros centímetro centímetros milímetro milímetros milla millas
    pulgadas hectárea hectáreas caballerías litro litros mililitros galones gramo gramos miligramos
    kilo kilos kilogramo kilogramos tonelada toneladas libra libras onzas arrobas quintales grados
    vatios kilovatios megavatios voltios calorías euro euros dólar dólares peso pesos peseta pesetas
    céntimos centavos francos marcos yenes liras

acronyms:
  ADN: ácido desoxirribonucleico
  ANAP: Asociación Nacional de Agricultores Pequeños
  AVE: Alta Velocidad Española
  BCE: Banco Central Europeo
  BOE: Boletín Oficial del Estado
  CCOO: Comisiones Obreras
  CC.OO.: Comisiones Obreras
  CDR: Comités de Defensa de la Revolución
  COI: Comité Olímpico Internacional
  CTC: Central de Trabajadores de Cuba
  DNI: documento nacional de identidad
  EEUU: Estados Unidos
  EE.UU.: Estados Unidos
  EE. UU.: Estados Unidos
  ETECSA: Empresa de Telecomunicaciones de Cuba
  FAO: Organización de las Naciones Unidas para la Alimentación y la Agricultura
  FAR: Fuerzas Armadas Revolucionarias
  FEU: Federación Estudiantil Universitaria
  FIFA: Federación Internacional de Fútbol Asociación
  FMC: Federación de Mujeres Cubanas
  FMI: Fondo Monetario Internacional
  ICAIC: Instituto Cubano del Arte e Industria Cinematográficos
  INDER: Instituto Nacional de Deportes, Educación Física y Recreación
  INE: Instituto Nacional de Estadística
  IPC: índice de precios al consumo
  IRPF: impuesto sobre la renta de las personas físicas
  IVA: impuesto sobre el valor añadido
  MININT: Ministerio del Interior
  MINREX: Ministerio de Relaciones Exteriores
  MINSAP: Ministerio de Salud Pública
  OCDE: Organización para la Cooperación y el Desarrollo Económicos
  OEA: Organización de los Estados Americanos
  OIT: Organización Internacional del Trabajo
  OMC: Organización Mundial del Comercio
  OMS: Organización Mundial de la Salud
  ONG: organización no gubernamental
  ONU: Organización de las Naciones Unidas
  OPEP: Organización de Países Exportadores de Petróleo
  OTAN: Organización del Tratado del Atlántico Norte
  PCC: Partido Comunista de Cuba
  PIB: producto interior bruto
  PNR: Policía Nacional Revolucionaria
  PP: Partido Popular
  PSOE: Partido Socialista Obrero Español
  RAE: Real Academia Española
  TV: televisión
  TVE: Televisión Española
  UE: Unión Europea
  UGT: Unión General de Trabajadores
  UJC: Unión de Jóvenes Comunistas
  UNEAC: Unión de Escritores y Artistas de Cuba
  UNESCO: Organización de las Naciones Unidas para la Educación, la Ciencia y la Cultura
  URSS: Unión de Repúblicas Socialistas Soviéticas
  VIH: virus de la inmunodeficiencia humana

abbreviations:
  {
    a. c.: antes de Cristo,
    a.c.: antes de Cristo,
    admón.: administración,
    aprox.: aproximadamente,
    apto.: apartamento,
    art.: artículo,
    arts.: artículos,
    av.: avenida,
    ave.: avenida,
    avda.: avenida,
    cap.: capítulo,
    cía.: compañía,
    cmdte.: comandante,
    cra.: compañera,
    cro.: compañero,
    d. c.: después de Cristo,
    d.c.: después de Cristo,
    dcha.: derecha,
    dña.: doña,
    dpto.: departamento,
    dr.: doctor,
    dra.: doctora,
    ed.: edición,
    ej.: ejemplo,
    esq.: esquina,
    etc: etcétera,
    etc.: etcétera,
    excmo.: excelentísimo,
    fig.: figura,
    gral.: general,
    inc.: inciso,
    ing.: ingeniero,
    izq.: izquierda,
    lic.: licenciado,
    máx.: máximo,
    mín.: mínimo,
    mpio.: municipio,
    n.º: número,
    nº: número,
    núm.: número,
    p. ej.: por ejemplo,
    pág.: página,
    págs.: páginas,
    pdte.: presidente,
    prof.: profesor,
    prov.: provincia,
    rpto.: reparto,
    s.a.: sociedad anónima,
    s.l.: sociedad limitada,
    sr.: señor,
    sra.: señora,
    sres.: señores,
    srta.: señorita,
    sta.: santa,
    sto.: santo,
    tel.: teléfono,
    tfno.: teléfono,
    ud.: usted,
    uds.: ustedes,
    vd.: usted,
    vol.: volumen,
  }

phrases:
  latin-phrase: >-
    a posteriori, a priori, ad hoc, ad honorem, ad infinitum, alma mater, casus belli,
    curriculum vitae, de facto, de iure, erga omnes, ex aequo, ex profeso, grosso modo,
    habeas corpus, honoris causa, in albis, in extremis, in fraganti, in memoriam, in situ,
    in vitro, ipso facto, mea culpa, modus operandi, modus vivendi, motu proprio, mutatis mutandis,
    per cápita, per se, persona non grata, post mortem, quid pro quo, sine die, sine qua non,
    statu quo, stricto sensu, sub iudice, sui generis, vox populi
  nominal-phrase: >-
    artes marciales, cabeza de turco, caja de ahorros, caldo de cultivo, chivo expiatorio,
    ciencia ficción, cuenta atrás, cuenta corriente, derechos humanos, efecto invernadero,
    estado de derecho, fin de semana, fines de semana, golpe de estado, guerra fría, jaque mate,
    luna de miel, mando a distancia, mano de obra, materia prima, materias primas, medio ambiente,
    metros cuadrados, patria potestad, producto interior bruto, puesta a punto, puesta en escena,
    puesta en marcha, puesta en práctica, punto de partida, rayos x, sentido común,
    talón de aquiles, telón de fondo, toque de queda, visto bueno
  adjectival-phrase: >-
    común y corriente, de armas tomar, de carne y hueso, de mala muerte, de nuevo cuño,
    de pacotilla, de poca monta, de postín, de segunda mano, en blanco y negro, en ciernes,
    en funciones, hecho y derecho, sano y salvo, sana y salva, sanos y salvos, todo terreno
  adverbial-phrase: >-
    a bordo, a buen seguro, a cambio, a ciegas, a continuación, a corto plazo, a diario,
    a domicilio, a duras penas, a escondidas, a fin de cuentas, a fondo, a granel, a gusto,
    a la fuerza, a la perfección, a la vez, a largo plazo, a lo mejor, a más tardar, a medias,
    a medio plazo, a menudo, a pesar de todo, a pie, a propósito, a puerta cerrada, a salvo,
    a solas, a su vez, a tiempo, a toda costa, a veces, ahora bien, al contado, al contrario,
    al fin, al fin y al cabo, al final, al máximo, al menos, al mismo tiempo, al parecer,
    al principio, al respecto, al revés, ante todo, así pues, aun así, como máximo, como mínimo,
    con creces, con frecuencia, cuanto antes, de acuerdo, de antemano, de golpe, de hecho,
    de inmediato, de lleno, de lo contrario, de momento, de nuevo, de par en par, de paso, de pie,
    de por sí, de por vida, de pronto, de repente, de sobra, de todas formas, de todos modos,
    de una vez, de veras, de verdad, de vez en cuando, del todo, desde luego, en absoluto,
    en breve, en cambio, en cierto modo, en común, en concreto, en consecuencia, en contra,
    en definitiva, en directo, en efecto, en especial, en fin, en general, en gran medida,
    en parte, en particular, en principio, en privado, en público, en realidad, en resumen,
    en seguida, en serio, en todo caso, en vano, en voz alta, entre tanto, hoy día, hoy en día,
    hoy por hoy, más bien, más o menos, mientras tanto, ni mucho menos, ni siquiera, no obstante,
    no solo, no sólo, para nada, poco a poco, por ahora, por casualidad, por cierto, por completo,
    por consiguiente, por desgracia, por ejemplo, por el contrario, por ende, por escrito,
    por favor, por fin, por fortuna, por lo general, por lo menos, por lo tanto, por otra parte,
    por otro lado, por si acaso, por supuesto, por tanto, por último, por unanimidad, pues bien,
    rara vez, sin duda, sin embargo, sin lugar a dudas, sobre la marcha, sobre todo, tal vez,
    tan solo, tan sólo, un poco, un tanto
  prepositional-phrase: >-
    a base de, a cambio de, a cargo de, a causa de, a comienzos de, a consecuencia de, a costa de,
    a diferencia de, a excepción de, a falta de, a favor de, a fin de, a finales de, a fuerza de,
    a juicio de, a la espera de, a lo largo de, a manos de, a mediados de, a modo de, a partir de,
    a pesar de, a principios de, a propósito de, a punto de, a raíz de, a tenor de, a través de,
    acerca de, además de, al cabo de, al frente de, al lado de, al margen de, aparte de,
    como consecuencia de, con arreglo a, con el fin de, con el objetivo de, con miras a,
    con motivo de, con objeto de, con respecto a, con vistas a, conforme a, de acuerdo con,
    de cara a, de conformidad con, debido a, en aras de, en base a, en calidad de, en caso de,
    en comparación con, en contra de, en cuanto a, en dirección a, en favor de, en función de,
    en lugar de, en manos de, en materia de, en medio de, en nombre de, en pos de, en referencia a,
    en relación a, en relación con, en torno a, en vez de, en vías de, en virtud de, frente a,
    gracias a, junto a, junto con, pese a, por debajo de, por delante de, por encima de,
    por medio de, por parte de, respecto a, respecto de, sin perjuicio de
  conjunctive-phrase: >-
    a condición de que, a fin de que, a la vez que, a medida que, a menos que, a no ser que,
    a pesar de que, al igual que, al mismo tiempo que, al tiempo que, así como, así que,
    aun cuando, con tal de que, dado que, de ahí que, de forma que, de manera que, de modo que,
    de tal forma que, de tal manera que, debido a que, en caso de que, en la medida en que,
    en tanto que, es decir, mientras que, o bien, o sea, pese a que, por más que, por mucho que,
    puesto que, si bien, siempre que, siempre y cuando, sino que, sino también, tal como,
    tal y como, tan pronto como, toda vez que, una vez que, ya que

# The first word is a lemma.
verbalPhrases: >-
  dar a conocer, dar a luz, dar cuenta, dar lugar, dar marcha atrás, dejar de lado,
  echar de menos, echar en falta, echar mano, formar parte, hacer cargo, hacer caso, hacer falta,
  hacer frente, hacer hincapié, llamar la atención, llevar a cabo, merecer la pena, meter la pata,
  pasar por alto, plantar cara, poner de manifiesto, poner de relieve, poner en duda,
  poner en marcha, poner en práctica, poner fin, querer decir, sacar adelante, tener en cuenta,
  tener lugar, tener que ver, tomar el pelo, tomar parte, valer la pena

names:
  links: de, del, de la, de las, de los, van, von, da, di
  neverFirst: >-
    a al ante aunque ayer como con cuando de del desde durante el en entre esta este hasta hoy la
    las lo los mientras ni no o para pero por que según si sin sobre su también tras un una y

verbs:
  perfect: haber
  # The features of the verbs that each pronoun agrees with.
  reflexives:
    me: [Number=Sing Person=1]
    te: [Number=Sing Person=2]
    nos: [Number=Plur Person=1]
    os: [Number=Plur Person=2]
    se: [Person=3, VerbForm=Inf, VerbForm=Ger]

regional:
  cuban-word: >-
    ajiaco almendrón asere babalao bachata batey bemba bembé bibijagua bohío boniato caguairán
    casabe catey cederista chévere chiviricos cocuyo conga congrí cuentapropista fotuto frutabomba
    fufú guagua guaguancó guajiro guanábana guano guao guarapo guateque guayabera güije hayaca
    jaba jicotea jimagua jinetera jutía majá malanga mambí mamey manigua marabú mojito
    orisha pedraplén quimbombó sambumbia sandunga sinsonte tiñosa tocororo tostón
    yagua yuma zunzún ñame
