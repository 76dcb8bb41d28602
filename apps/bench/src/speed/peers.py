"""Times a peer: `peers.py NAME FILE [TRAINING_FILE] CLOCK` prints each part's seconds on a line."""

import sys
import time

name, path, *training_path, clock = sys.argv[1:]
now = time.process_time if clock == "cpu" else time.perf_counter


def timed(work):
    start = now()
    result = work()
    print(now() - start)
    return result


def lines_of(file):
    with open(file, encoding="utf-8") as lines:
        return [line.rstrip("\n") for line in lines]


def time_spacy():
    import spacy

    nlp = spacy.load("es_core_news_md", exclude=["ner"] + ([] if name == "spacy" else ["parser"]))
    texts = lines_of(path)
    timed(lambda: sum(len(document) for document in nlp.pipe(texts)))


def train_tnt(corpus):
    from nltk.tag import AffixTagger, DefaultTagger, tnt

    tagger = tnt.TnT(unk=AffixTagger(corpus, backoff=DefaultTagger("NOUN")), Trained=True)
    tagger.train(corpus)
    return tagger


def train_brill(corpus):
    from nltk.tag import AffixTagger, BrillTaggerTrainer, DefaultTagger, UnigramTagger, brill

    first = UnigramTagger(corpus, backoff=AffixTagger(corpus, backoff=DefaultTagger("NOUN")))
    return BrillTaggerTrainer(first, brill.brill24()).train(corpus, max_rules=500)


def tagged_sentences(file):
    """The forms and UPOS tags of a CoNLL-U file."""
    blocks = "\n".join(lines_of(file)).strip().split("\n\n")
    tables = [[line.split("\t") for line in block.split("\n")] for block in blocks]
    return [[(row[1], row[3]) for row in rows if row[0].isdigit()] for rows in tables]


def time_nltk():
    corpus = tagged_sentences(*training_path)
    sentences = [line.split(" ") for line in lines_of(path)]
    tagger = timed(lambda: {"tnt": train_tnt, "brill": train_brill}[name](corpus))
    timed(lambda: tagger.tag_sents(sentences))


time_spacy() if name.startswith("spacy") else time_nltk()
