# yaml-language-server: $schema=../../../packages/sentiment-rules/schema/rules.json
version: 1
lists:
  boosters:
    mui, muncho, enforma, abondo, asgaya: 0.25
    un pocoñín, un migayín: -0.3
  negators: nun, nin, enxamás, naide, nengún, nenguna, dengún
  privatives: ensin
  scarcity: pocu
  excess: demasiao
  adversatives: sicasí
  concessives: anque, magar
  presence: furrular
rules:
  # The Spanish parser does not know these boosters, so word order says what they modify.
  intensification:
    scope: [next 1, previous 2]
