"""Regenerates sentences from their logical forms, and measures how close they come.

python -m scripts.benchmark_realizer DATA             the shipped grammar, on the dev sentences
python -m scripts.benchmark_realizer DATA --held-out  a grammar acquired without a fifth of the train articles, on those
python -m scripts.benchmark_realizer DATA --lexicon FILE   acquires from the news articles alone, without and with it
"""

import re
import time
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from statistics import fmean

import click
from nltk import edit_distance

from app.acquiring import acquisition_report
from app.parser_install import locate_parser
from app.settings import load_settings
from core.analysis.parser import Parser
from core.analysis.sentence import Sentence, Word
from core.realizer.analysis import logical_form
from core.realizer.generator import Generator
from core.realizer.grammar import Grammar, TreeCounts
from core.realizer.lexicon import Lexicon
from core.realizer.morphology import inflect, is_british
from core.realizer.trigrams import TrigramModel
from scripts.build_realizer import LEAST_FOR_TREES, LEAST_FOR_TRIGRAMS, acquire, weighted_sentences
from scripts.training_texts import TrainingTexts, article_sentences

_SPELLED_OUT = {"can't": "can not", "cannot": "can not", "won't": "will not", "n't": " not", "'ll": " will"}
_MODALS = frozenset("can could may might must shall should will would".split())
_NEGATIONS = frozenset("not never no nor neither".split())


def words(text: str) -> list[str]:
    return re.findall(r"\w+", text.lower())


def faults(original: Sentence, made: str) -> Counter[str]:
    """Counted on the two texts and the original's tags, without looking at the logical form."""
    wanted, found = (Counter(words(_spelled_out(text))) for text in (original.text, made))
    missing = wanted - found
    tagged = [word for word in original if word.text.isalpha()]
    verbs = [word for word in tagged if word.tag.startswith("VB") and word.label not in ("aux", "auxpass")]
    prepositions = {word.lower for word in tagged if word.pos == "ADP"}
    inflected = [word for word in tagged if word.pos in ("VERB", "AUX", "NOUN", "ADJ", "ADV") and word.lower in wanted]
    stands_for_modal = sum(word.lower == "'d" and _means_would(word, original) for word in original)
    return Counter(
        {
            "lost verb": sum(word.lower in missing and found.keys().isdisjoint(_forms(word.lemma)) for word in verbs),
            "lost negation": any(missing[word] for word in _NEGATIONS),
            "wrong modal": any(wanted[m] + (m == "would") * stands_for_modal != found[m] for m in _MODALS),
            "prepositions": sum(wanted[word] for word in prepositions),
            "wrong preposition": sum(missing[word] for word in prepositions),
            "inflectable words": len(inflected),
            "wrong inflection": sum(missing[word] for word in {word.lower for word in inflected}),
        }
    )


def _means_would(clitic: Word, sentence: Sentence) -> bool:
    return next((word.tag for word in sentence.words[clitic.index + 1 :] if word.tag.startswith("VB")), "") == "VB"


def _spelled_out(text: str) -> str:
    return re.sub("|".join(_SPELLED_OUT), lambda match: _SPELLED_OUT[match[0]], text.lower().replace("’", "'"))


def _forms(verb: str) -> set[str]:
    tags = ("VB", "VBD", "VBG", "VBN", "VBP", "VBZ")
    forms = {inflect(verb.lower(), tag, british=british) for tag in tags for british in (False, True)}
    return forms | ({"am", "were"} if verb == "be" else set())


def measure(title: str, sentences: Sequence[Sentence], generator: Generator, lexicon: Lexicon) -> None:
    british = is_british(" ".join(sentence.text for sentence in sentences))
    forms = [logical_form(sentence, lexicon, british=british) for sentence in sentences]
    started = time.process_time()
    results = [generator.generate(form) for form in forms]
    milliseconds = 1000 * (time.process_time() - started) / len(forms)
    made = [(sentence, result[0].text) for sentence, result in zip(sentences, results, strict=True) if result]
    pairs = [(words(text), words(sentence.text)) for sentence, text in made]
    accuracy = fmean(max(0, 1 - edit_distance(ours, theirs) / len(theirs)) for ours, theirs in pairs)
    overlap = fmean(2 * (Counter(ours) & Counter(theirs)).total() / len(ours + theirs) for ours, theirs in pairs)
    errors: Counter[str] = Counter()
    for sentence, text in made:
        errors.update(faults(sentence, text))
    click.echo(
        f"{title}: {len(sentences)} sentences, coverage {len(made) / len(sentences):.3f}, ssa {accuracy:.3f}, "
        f"f {overlap:.3f}, exact {fmean(ours == theirs for ours, theirs in pairs):.3f}, {milliseconds:.1f} ms each"
    )
    click.echo("  " + ", ".join(f"{name} {number}" for name, number in errors.items()))


def _of_length(sentences: Iterable[str], fewest: int, most: int) -> list[str]:
    return [text for text in sentences if fewest <= len(text.split()) <= most and not re.search('[“”"]', text)]


@click.command(help="\b\n" + (__doc__ or "").replace("\n\n", "\n"))
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--held-out", is_flag=True)
@click.option("--seed", default=0, help="Chooses the held-out articles.")
@click.option("--lexicon", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def main(data: Path, held_out: bool, seed: int, lexicon: Path | None) -> None:
    parser = Parser(locate_parser(load_settings()))

    def parsed(texts: Iterable[str]) -> list[Sentence]:
        return list(parser.parse_all(texts, entities=False))

    texts = TrainingTexts.read(data, hold_out_seed=seed if held_out else None)
    if held_out:
        short, long = parsed(_of_length(texts.held_out, 6, 20)), parsed(_of_length(texts.held_out, 21, 40))
        trigrams = TrigramModel.train(texts.for_trigrams(), least=LEAST_FOR_TRIGRAMS)
    else:
        short = parsed((data / "sentences-dev.txt").read_text("utf-8").splitlines())
        long = parsed(_of_length(article_sentences(data.glob("articles/dev/*/*.txt")), 21, 40))
        trigrams = TrigramModel.shipped()
    if lexicon:
        news = dict(zip(texts.news, parsed(texts.news), strict=True))
        for title, entries in (("general", ""), ("domain lexicon", lexicon.read_text("utf-8"))):
            acquisition = acquire(news, dict.fromkeys(news, 1), entries)
            click.echo(acquisition_report(acquisition))
            measure(title, short, Generator(Grammar(acquisition.tree_counts()), trigrams), Lexicon.parse(entries))
        return
    counts = TreeCounts.shipped()
    if held_out:
        weights = weighted_sentences(texts)
        counts = acquire(dict(zip(weights, parsed(weights), strict=True)), weights).tree_counts(least=LEAST_FOR_TREES)
    for title, sentences in (("6 to 20 words", short), ("21 to 40 words", long)):
        measure(f"{title}, one stage", sentences, Generator(Grammar(counts)), Lexicon())
        measure(f"{title}, two stages", sentences, Generator(Grammar(counts), trigrams), Lexicon())


if __name__ == "__main__":
    main()
