version: 1
positive:
  - The hotel is not pretty, but the staff are very friendly.
  - The rice is not bad at all.
  - I would recommend it.
  - We had no problems.
  - It arrived without damage.
  - I have never slept so well.
  - The pool was lovely too.
negative:
  - The bathroom was not clean.
  - The screen is nice, but I didn't like the sound.
  - The soup was too hot.
  - The lift doesn't work.
  - Breakfast could have been better.
  - Nobody helped us.
neutral:
  - The train leaves at eight.
