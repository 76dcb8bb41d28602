version: 1
positive:
  - El personal es muy amable.
  - L'arròs no està gens malament.
  - Non tivemos ningún problema.
  - Sem dúvida, um lugar magnífico.
  - Afaria oso goxoa zen.
  - Pasamos por un pueblo precioso.
negative:
  - El baño no estaba limpio.
  - El cambrer va ser poc amable.
  - A cea non era boa.
  - A tela é bonita, mas o som é horrível.
  - Afaria ez zen ona.
neutral:
  - El tren pasa por la estación a las ocho.
