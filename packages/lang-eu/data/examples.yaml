version: 1
positive:
  - Hotela ez da polita, baina langileak oso atseginak dira.
  - Arroza ez dago gaizki.
  - Zalantzarik gabe, leku bikaina.
  - Ez genuen arazorik izan.
  - Zaratarik gabeko gela.
  - Afaria oso goxoa zen.
negative:
  - Afaria ez zen ona.
  - Pantaila polita da, baina soinua oso txarra da.
  - Gela ez zegoen garbi.
  - Igogailuak ez du funtzionatzen.
  - Ez dago wifirik.
  - Ez zitzaidan batere gustatu.
neutral:
  - Trena zortzietan irteten da.
