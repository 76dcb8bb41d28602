# yaml-language-server: $schema=../../../packages/sentiment-rules/schema/examples.json
version: 1
positive:
  - La fabada nun ta nada mal.
  - Prestóme enforma la sidra.
  - El cuartu ye pequeñu, pero la xente ye mui afayadiza.
  - Un sitiu ensin ruíu.
  - Ye'l meyor chigre d'Uviéu.
  - Les playes son perguapes.
  - Préstennos les fiestes del pueblu.
negative:
  - Nun me prestó.
  - Les sábanes taben puerques.
  - El camareru ye pocu atentu.
  - La casa ye guapa, pero'l bañu ta fediondu.
  - L'ascensor nun furrula.
neutral:
  - El tren sal a les ocho.
  - Vivo nel centru cola mio hermana.
