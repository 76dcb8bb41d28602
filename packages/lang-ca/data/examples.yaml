version: 1
positive:
  - L'hotel no és bonic, però el personal és molt amable.
  - L'arròs no està gens malament.
  - Sens dubte, un lloc magnífic.
  - No vam tenir cap problema.
  - Una habitació sense sorolls.
  - El pop era boníssim.
negative:
  - El sopar no era bo.
  - La pantalla és bonica, però el so és horrible.
  - El cambrer va ser poc amable.
  - La sopa era massa calenta.
  - L'ascensor no funciona.
  - No em va agradar gens.
  - L'esmorzar podria ser millor.
neutral:
  - El tren surt a les vuit.
