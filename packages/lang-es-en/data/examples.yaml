version: 1
positive:
  - La comida estuvo amazing.
  - The party was muy divertida.
  - No tuvimos ningún problem.
  - It was not malo at all.
  - Es un poco expensive, but I love it.
  - Llegamos sin problemas, great trip.
negative:
  - no estuvo nada good
  - The movie was bien aburrida.
  - El hotel es nice, pero the food is horrible.
  - I don't like esa canción.
  - El servicio fue so bad.
neutral:
  - El tren sale at eight.
