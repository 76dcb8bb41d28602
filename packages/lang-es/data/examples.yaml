version: 1
positive:
  - El hotel no es bonito, pero el personal es muy amable.
  - El arroz no está nada mal.
  - Sin duda repetiremos, todo fue magnífico.
  - No tuvimos ningún problema.
  - Una habitación sin ruidos.
  - El pulpo estaba riquísimo.
  - Aunque es un poco caro, merece la pena.
  - Nunca he dormido tan bien.
  - No solo es barato, también es cómodo.
  - TODO GENIAAAAL 😍
negative:
  - El baño no estaba limpio.
  - La pantalla es bonita, pero el sonido es horrible.
  - Las sillas eran incomodísimas.
  - El camarero fue poco amable.
  - La sopa estaba demasiado caliente.
  - El ascensor no funciona.
  - No hay wifi.
  - No me gustó nada.
  - No es ni cómodo ni limpio.
  - Se nota la falta de higiene.
  - El desayuno podría ser mejor.
  - Nadie nos ayudó.
  - pesimo servicio
neutral:
  - El tren sale a las ocho.
  - No sé a qué hora llega.
