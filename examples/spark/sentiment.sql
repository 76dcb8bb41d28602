-- Scores the `text` of every row. Submit it with `--archives ebro.tgz#ebro`, and `--define` input,
-- output and lang: see docs/spark.md.
CREATE TEMPORARY VIEW reviews (id STRING, text STRING)
USING json OPTIONS (path '${input}', mode 'FAILFAST');

-- Spark parts rows at line breaks and columns at tabs, and escapes neither. So each row travels as
-- one column of JSON, which holds none. Spark gives each core a task, so a task needs no threads.
CREATE TEMPORARY VIEW scored AS
SELECT TRANSFORM (to_json(named_struct('id', id, 'text', coalesce(text, ''))))
  ROW FORMAT DELIMITED
  USING 'node ebro/ebro.js sentiment --from jsonl --to jsonl --lang ${lang} --workers 1'
  AS (line STRING)
  ROW FORMAT DELIMITED
FROM reviews;

INSERT OVERWRITE DIRECTORY '${output}' USING json
SELECT inline(array(from_json(
  line,
  'id STRING, text STRING, sentiment STRUCT<label STRING, score DOUBLE, raw DOUBLE, lang STRING>',
  map('mode', 'FAILFAST')
)))
FROM scored;
