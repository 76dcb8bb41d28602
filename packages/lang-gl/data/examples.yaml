version: 1
positive:
  - O hotel non é bonito, pero o persoal é moi amable.
  - O arroz non está nada mal.
  - Sen dúbida, un lugar magnífico.
  - Non tivemos ningún problema.
  - Un cuarto sen ruídos.
  - O polbo estaba riquísimo.
negative:
  - A cea non era boa.
  - A pantalla é bonita, pero o son é horrible.
  - O camareiro foi pouco amable.
  - A sopa estaba demasiado quente.
  - O ascensor non funciona.
  - Non me gustou nada.
  - O almorzo podería ser mellor.
neutral:
  - O tren sae ás oito.
