# The Spanish tags of the CRATER project, with the table that takes them to GALENA.
version: 1
name: crater
title: CRATER
fallback: PNC
contractions:
  al: a el
  del: de el

attributes:
  gender:
    M: { name: masculine, ud: Gender=Masc }
    F: { name: feminine, ud: Gender=Fem }
    N: { name: neuter, ud: Gender=Neut }
    X: {}
  number:
    S: { name: singular, ud: Number=Sing }
    P: { name: plural, ud: Number=Plur }
    X: {}
  person:
    '1': { name: first, ud: Person=1 }
    '2': { name: second, ud: Person=2 }
    '3': { name: third, ud: Person=3 }

categories:
  noun:
    ud: NOUN
    tags:
      NC{gender:M,F}{number:S,P}: common
      NMEA{gender:M,F}{number:S,P}:
        {
          name: measure,
          lemmas: metro kilómetro centímetro milímetro litro gramo kilo kilogramo tonelada hectárea micra,
        }
      NMON:
        {
          name: month,
          lemmas: enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre,
        }
      NWEE: { name: weekday, lemmas: lunes martes miércoles jueves viernes sábado domingo }
      ALF{number:S,P}: { name: letter, ud: Gender=Fem }
      TRAT{gender:M}: { name: title, forms: sr. d. dr. prof. }
      TRAT{gender:F}: { name: title, forms: sra. dña. dra. }
      UM{gender:M,F}X: { name: abbreviated unit, ud: Abbr=Yes }
  proper-noun:
    ud: PROPN
    tags:
      NPG{number:X,S,P}: general
      NPA{gender:M,F}{number:S,P}: person
      NPAXX: person
      NPO{number:S}: collective
      NPT{number:S,P}: place
      NPTO{number:S,P}: place or collective
      ACRNM: { name: acronym, ud: Abbr=Yes }
  adjective:
    ud: ADJ
    tags:
      ADJG{gender:M,F}{number:S,P}: positive
      ADJC{number:S,P}: { name: comparative, ud: Degree=Cmp }
      ADJS{gender:M,F}{number:S,P}: { name: superlative, ud: Degree=Sup/Abs }
  adverb:
    ud: ADV
    tags:
      ADVN: { name: general, ud: ADV/PART }
      ADVGR: { name: degree, forms: muy demasiado mucho tan bastante poco }
      ADVGRC: { name: comparative degree, ud: Degree=Cmp }
      ADVGRS: { name: superlative degree, ud: Degree=Sup/Abs }
      ADVL: { name: locative, forms: abajo arriba cerca lejos }
      ADVLD: { name: dynamic locative, forms: adelante atrás adentro afuera }
      ADVLE: { name: static locative, forms: dentro fuera delante detrás encima debajo }
      ADVLP: { name: proximal locative, forms: aquí acá }
      ADVLR: { name: remote locative, forms: allí allá ahí }
      ADVT: { name: temporal, forms: ahora ayer hoy mañana antes después luego siempre entonces }
      ADVTNE: { name: negative temporal, forms: nunca jamás }
      ADVNEG: { name: negative, forms: tampoco }
      NEG: { name: negation, ud: ADV/PART Polarity=Neg }
      ADVINT: { name: interrogative, ud: ADV/PRON, forms: cómo }
      ADVLIN: { name: interrogative locative, ud: ADV/PRON, forms: dónde }
      ADVLID: { name: interrogative dynamic locative, ud: ADV/PRON, forms: adónde }
      ADVTIN: { name: interrogative temporal, ud: ADV/PRON, forms: cuándo }
      ADVLRE: { name: relative locative, ud: ADV/PRON, forms: donde }
      ADVLRD: { name: relative dynamic locative, ud: ADV/PRON, forms: adonde }
      ADVMRE: { name: relative modal, ud: ADV/PRON, forms: como }
      ADVTRE: { name: relative temporal, ud: ADV/PRON, forms: cuando }
  article:
    ud: DET PronType=Art
    tags:
      ARTD{gender:M,F}{number:S,P}: { name: definite, ud: Definite=Def }
      ARTD{gender:N}{number:S}:
        { name: definite, ud: DET/PRON Definite=Def PronType=Art/Prs Gender= Number=, forms: lo }
      ARCA{gender:M,F}{number:S}: { name: indefinite or cardinal, ud: Definite=Ind }
      ARQU{gender:M,F}{number:P}: { name: indefinite or quantifier, ud: Definite=Ind }
  cardinal:
    ud: NUM NumType=Card
    tags:
      CARD{gender:X,M,F}{number:P}: {}
      CARDP{number:S}: { name: pronominal, ud: Gender=Masc }
      CARDX{number:S}: { name: digit, forms: '1' }
      CARN{gender:M}{number:P}: not pronominal
      CARDGU: { name: range, ud: NumType=Range }
      ROMAN: { name: Roman, ud: NumForm=Roman }
  ordinal:
    ud: ADJ NumType=Ord
    tags:
      ORDX{gender:M,F}{number:S,P}: {}
      ORDN{gender:M}{number:S}: { name: not pronominal, forms: primer tercer }
  conjunction:
    tags:
      CC: { name: coordinating, ud: CCONJ }
      CCAD: { name: adversative, ud: CCONJ, forms: pero sino mas }
      CCNEG: { name: negative, ud: CCONJ, forms: ni }
      CSUBX: { name: subordinating, ud: SCONJ }
      CQUE: { name: que, ud: SCONJ/PRON, forms: que }
      CSUBF: { name: before a finite clause, ud: SCONJ, forms: apenas }
      CSUBI: { name: before an infinitive, ud: SCONJ, forms: al }
  demonstrative:
    ud: PronType=Dem
    attributes:
      deixis:
        P: { name: proximal, lemmas: este }
        D: { name: distal, lemmas: ese }
        R: { name: remote, lemmas: aquel }
      function:
        X: { name: determiner or pronoun, ud: DET/PRON }
        P: { name: pronoun, ud: PRON }
    tags:
      DM{deixis}{function}{gender:M,F}{number:S,P}: {}
      DM{deixis}{function:P}{gender:N}{number:S}: { ud: Gender= }
  interrogative:
    ud: PRON/DET PronType=Int/Exc
    tags:
      INTPX{number:S,P}: { name: for people, ud: PRON, forms: quién quiénes }
      INTX{gender:M,F}{number:S,P}: { forms: cuánto cuánta cuántos cuántas }
      INTXX{number:S,P}: { forms: cuál cuáles }
      INTXXX: { forms: qué }
  relative:
    ud: PRON/DET PronType=Rel
    tags:
      RELPX{number:S,P}: for animates
      RELP{gender:M,F}{number:S,P}: { name: possessive, ud: Poss=Yes }
      RELX{gender:M,F}{number:S,P}: {}
  personal-pronoun:
    ud: PRON PronType=Prs
    tags:
      PPC{person}{number:S,P}: { name: clitic, ud: PrepCase=Npr, forms: me te le nos os les }
      PPO{person:3}{gender:F}{number:S,P}:
        { name: 'clitic, direct object', ud: Case=Acc PrepCase=Npr }
      PPO{person:3}{gender:M}{number:P}:
        { name: 'clitic, direct object', ud: Case=Acc PrepCase=Npr }
      PPO{person:3}X{number:S}:
        { name: 'clitic, direct object', ud: Case=Acc Gender=Masc PrepCase=Npr }
      PPN{person:1,2}{number:S}: { name: nominative, ud: Case=Nom }
      PPP{person:1,2}{number:S}: { name: oblique, ud: Case=Acc PrepCase=Pre }
      PPP{person:3}X: { name: oblique, ud: Case=Acc PrepCase=Pre Reflex=Yes }
      PPX{person}{gender:M,F}{number:P}: { name: nominative or oblique, ud: 'Case=Acc,Nom' }
      PPX{person:3}{gender:M,F}{number:S}: { name: nominative or oblique, ud: 'Case=Acc,Nom' }
      PPX{person:3}{gender:N}{number:S}:
        { name: nominative or oblique, ud: 'Case=Acc,Nom Gender=', forms: ello }
      PPXT{person:2}{number:S,P}: { name: polite, ud: 'Case=Acc,Nom Polite=Form' }
      SE: { name: particle, ud: Person=3 Reflex=Yes, forms: se }
  possessive:
    ud: Poss=Yes PronType=Prs
    tags:
      PPOS{gender:M,F}{number:S,P}: { ud: PRON/DET }
      PPOSP{number:S,P}: { name: before a noun, ud: DET/PRON }
  quantifier:
    ud: DET/PRON PronType=Ind/Tot/Dem
    tags:
      QUX{gender:M,F}{number:S,P}: {}
      QUN{gender:M,F}{number:S,P}:
        { name: not pronominal, ud: DET, forms: algún cualquier cierto cierta ciertos ciertas }
      QUXN{gender:F}{number:S,P}: { name: negative, ud: PronType=Neg }
      QUXN{gender:M}{number:P}: { name: negative, ud: PronType=Neg }
      QUNN{gender:M}{number:S}: { name: 'negative, not pronominal', ud: DET PronType=Neg }
      QUD{gender:M,F}: { name: distributive, ud: Number=Plur, forms: sendos sendas }
      QUDX: { name: distributive, ud: PronType=Tot, forms: cada }
      QUPA: { name: for people, ud: PRON, forms: alguien }
      QUPI: { name: for things, ud: PRON, forms: algo }
      QUPNA: { name: 'negative, for people', ud: PRON PronType=Neg, forms: nadie }
      QUPNI: { name: 'negative, for things', ud: PRON PronType=Neg, forms: nada }
      QUPNX: { name: negative, ud: PRON Gender=Masc Number=Sing PronType=Neg }
      QUPMUL: { name: multiple, ud: NUM/PRON PronType= NumType=Mult, forms: doble triple }
  preposition:
    ud: ADP
    tags:
      PREP: {}
      PREPN: { name: negative, forms: sin }
      PAL: { name: contracted with the article, forms: al }
      PDEL: { name: contracted with the article, forms: del }
  verb:
    ud: VerbForm=Fin
    attributes:
      type:
        L: { name: lexical, ud: VERB/AUX }
        S: { name: ser, ud: AUX/VERB, lemmas: ser }
        E: { name: estar, ud: AUX/VERB, lemmas: estar }
        H: { name: haber, ud: AUX/VERB, lemmas: haber }
        M: { name: modal, ud: AUX/VERB, lemmas: poder deber soler }
      tense:
        PI: { name: present indicative, ud: Mood=Ind Tense=Pres }
        II: { name: imperfect indicative, ud: Mood=Ind Tense=Imp }
        XI: { name: preterite, ud: Mood=Ind Tense=Past }
        FI: { name: future indicative, ud: Mood=Ind Tense=Fut }
        CI: { name: conditional, ud: Mood=Cnd }
        PS: { name: present subjunctive, ud: Mood=Sub/Imp Tense=Pres }
        IS: { name: imperfect subjunctive, ud: Mood=Sub Tense=Imp }
        FS: { name: future subjunctive, ud: Mood=Sub Tense=Fut }
      form:
        PM: { name: imperative, ud: Mood=Imp }
        INF: { name: infinitive, ud: VerbForm=Inf }
        GER: { name: gerund, ud: VerbForm=Ger }
        PX: { name: past participle, ud: Tense=Past VerbForm=Part }
        PP: { name: present participle, ud: Tense=Pres VerbForm=Part }
    tags:
      V{type}{tense}{person}{number:S,P}: {}
      V{type}{form:PM}{person:2}{number:S,P}: {}
      V{type}{form:INF,GER}: {}
      V{type:L,H}{form:PX}{gender:M,F}{number:S,P}: {}
      V{type:S,E,M}{form:PX}: { ud: Gender=Masc Number=Sing }
      V{type:L}{form:PP}{gender:M,F}{number:S,P}: {}
      V{type:H}{tense:PI}{person:3}E: { name: existential, ud: Number=Sing, forms: hay }
  interjection:
    tags:
      ITJN: { ud: INTJ }
  other:
    tags:
      PNC: { name: unclassified, ud: X }
      PE: { name: foreign word, ud: X Foreign=Yes }
      FO: { name: formula, ud: SYM }
      CODE: { name: alphanumeric code, ud: SYM }
  # The published list has no tags for punctuation, so each mark is its own tag.
  punctuation:
    ud: PUNCT
    tags:
      '-': { name: dash, ud: PunctType=Dash, forms: '-' }
      '.': { name: full stop, ud: PunctType=Peri, forms: '.' }
      ',': { name: comma, ud: PunctType=Comm, forms: ',' }
      '...': { name: ellipsis, forms: '...' }
      '"': { name: quotation mark, ud: PunctType=Quot, forms: '"' }
      '(': { name: opening bracket, ud: PunctSide=Ini PunctType=Brck, forms: ( }
      ')': { name: closing bracket, ud: PunctSide=Fin PunctType=Brck, forms: ) }
      '¿': { name: opening question mark, ud: PunctSide=Ini PunctType=Qest, forms: ¿ }
      '?': { name: closing question mark, ud: PunctSide=Fin PunctType=Qest, forms: '?' }
      '¡': { name: opening exclamation mark, ud: PunctSide=Ini PunctType=Excl, forms: ¡ }
      '!': { name: closing exclamation mark, ud: PunctSide=Fin PunctType=Excl, forms: '!' }
      ';': { name: semicolon, ud: PunctType=Semi, forms: ; }
      ':': { name: colon, ud: PunctType=Colo, forms: ':' }

# Verbs and punctuation map by their meaning, which leaves verbs open to the CT, PCT and EP marks.
mappings:
  galena:
    ACRNM: Zgfs
    ADJCP: Aypc
    ADJCS: Aysc
    ADJGFP: Afp0
    ADJGFS: Afs0
    ADJGMP: Amp0
    ADJGMS: Ams0
    ADJSFP: Afpc
    ADJSFS: Afsc
    ADJSMP: Ampc
    ADJSMS: Amsc
    ADVGR: Wm
    ADVGRC: Wy
    ADVGRS: Wn
    ADVINT: Wv
    ADVL: Wn
    ADVLD: Wn
    ADVLE: Wn
    ADVLID: Wn
    ADVLIN: Wv
    ADVLP: Wn
    ADVLR: Wn
    ADVLRD: Wr
    ADVLRE: Wr
    ADVMRE: Wr
    ADVN: Wy
    ADVNEG: Wn
    ADVT: Wn
    ADVTIN: Wv
    ADVTNE: Wn
    ADVTRE: Wr
    ALFP: Scfp
    ALFS: Scfs
    ARCAFS: Iyfs
    ARCAMS: Idms
    ARQUFP: Iyfp
    ARQUMP: Iymp
    ARTDFP: Dfp
    ARTDFS: Dfs
    ARTDMP: Dmp
    ARTDMS: Dms
    ARTDNS: Dns
    CARDFP: Ncyfp
    CARDGU: Ays0
    CARDMP: Ncymp
    CARDPS: Ncnms
    CARDXP: Ncyyp
    CARDXS: Ncyys
    CARNMP: Ncdmp
    CC: Cc
    CCAD: Cs
    CCNEG: Cc
    CODE: Scms
    CQUE: Cs
    CSUBF: Cs
    CSUBI: Cs
    CSUBX: Cs
    DMDPFP: Enfp
    DMDPFS: Enfs
    DMDPMP: Enmp
    DMDPMS: Enms
    DMDPNS: Eyns
    DMDXFP: Eyfp
    DMDXFS: Eyfs
    DMDXMP: Eymp
    DMDXMS: Eyms
    DMPPFP: Enfp
    DMPPFS: Enfs
    DMPPMP: Enmp
    DMPPMS: Enms
    DMPPNS: Enns
    DMPXFP: Eyfp
    DMPXFS: Eyfs
    DMPXMP: Eymp
    DMPXMS: Eyms
    DMRPFP: Enfp
    DMRPFS: Enfs
    DMRPMP: Enmp
    DMRPMS: Enms
    DMRPNS: Enns
    DMRXFP: Eyfp
    DMRXFS: Eyfs
    DMRXMP: Eymp
    DMRXMS: Eyms
    FO: Zf
    INTPXP: Gnyp
    INTPXS: Gnys
    INTXFP: Gyfp
    INTXFS: Gyfs
    INTXMP: Gymp
    INTXMS: Gyms
    INTXXP: Gyyp
    INTXXS: Gyys
    INTXXX: Gyyy
    ITJN: Y
    NCFP: Scfp
    NCFS: Scfs
    NCMP: Scmp
    NCMS: Scms
    NEG: Wn
    NMEAFP: Scfp
    NMEAFS: Scfs
    NMEAMP: Scmp
    NMEAMS: Scms
    NMON: Scmy
    NPAFP: Spfp
    NPAFS: Spfs
    NPAMP: Spmp
    NPAMS: Spms
    NPAXX: Spyy
    NPGP: Spyp
    NPGS: Spys
    NPGX: Spyy
    NPOS: Spys
    NPTOP: Spyp
    NPTOS: Spys
    NPTP: Spyp
    NPTS: Spys
    NWEE: Scmy
    ORDNMS: Nonms
    ORDXFP: Nonfp
    ORDXFS: Nonfs
    ORDXMP: Nonmp
    ORDXMS: Nonms
    PAL: P Dms
    PDEL: P Dms
    PE: Ze00
    PNC: U
    PPC1P: Re1pyy
    PPC1S: Re1syy
    PPC2P: Re2pyy
    PPC2S: Re2syy
    PPC3P: Re3pdy
    PPC3S: Re3sdy
    PPN1S: Rt1sny
    PPN2S: Rt2sny
    PPO3FP: Re3paf
    PPO3FS: Re3saf
    PPO3MP: Re3pam
    PPO3XS: Re3sam
    PPOSFP: Mnfp2s
    PPOSFS: Mnfs2s
    PPOSMP: Mnmp2s
    PPOSMS: Mnms3y
    PPOSPP: Mdyp3s
    PPOSPS: Mdys3s
    PPP1S: Rt1spy
    PPP2S: Rt2spy
    PPP3X: Rt3ypy
    PPX1FP: Rt1pqf
    PPX1MP: Rt1pqm
    PPX2FP: Rt2pqf
    PPX2MP: Rt2pqm
    PPX3FP: Rt3pqf
    PPX3FS: Rt3sqf
    PPX3MP: Rt3pqm
    PPX3MS: Rt3sqm
    PPX3NS: Rt3sqn
    PPXT2P: Rt300y
    PPXT2S: Rt300y
    PREP: P
    PREPN: P
    QUDF: Idfp
    QUDM: Idmp
    QUDX: Iyys
    QUNFP: Idfp
    QUNFS: Idys
    QUNMP: Idmp
    QUNMS: Idms
    QUNNMS: Idms
    QUPA: Inms
    QUPI: Inns
    QUPMUL: Nmnys
    QUPNA: Inms
    QUPNI: Inns
    QUPNX: Inms
    QUXFP: Iyfp
    QUXFS: Iyfs
    QUXMP: Iymp
    QUXMS: Iyms
    QUXNFP: Iyfp
    QUXNFS: Iyfs
    QUXNMP: Iymp
    RELPFP: Tdfp
    RELPFS: Tdfs
    RELPMP: Tdmp
    RELPMS: Tdms
    RELPXP: Tnyp
    RELPXS: Tnys
    RELXFP: Tyfp
    RELXFS: Tyfs
    RELXMP: Tymp
    RELXMS: Tyms
    ROMAN: Ncyyp
    SE: Re3yyy
    TRATF: Afs0
    TRATM: Ams0
    UMFX: Scfy
    UMMX: Scmy
