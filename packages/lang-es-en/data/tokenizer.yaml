# Applies over both the English and the Spanish rules, since either language can start at any word.
version: 1
attachPercent: true
splitHyphens: false
splitUnits: false
suffixes: "n't 's 'm 're 've 'll 'd"
contractions:
  del: de el
