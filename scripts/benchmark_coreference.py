"""Measures coreference and animacy: python -m scripts.benchmark_coreference DATA/gum/dev"""

import statistics
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from app.parser_install import locate_parser
from app.settings import Settings
from core.analysis.agreement import Animacy, agreement
from core.analysis.coreference.resolver import Resolver
from core.analysis.parser import Parser
from scripts.coreference.gum import GoldDocument, read_gum
from scripts.coreference.measures import CONFIDENT, THIRD_PERSON, calibration, kind_of, outcomes, summary
from scripts.coreference.passages import gum_passages, head_of


@click.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(folder: Path) -> None:
    """Score the shipped resolver on the GUM documents in FOLDER, from their plain sentences."""
    documents = list(read_gum(folder, Parser(locate_parser(Settings()))))
    resolver = Resolver.shipped()
    click.echo(f"Median time for two sentences: {statistics.median(_milliseconds(documents, resolver)):.1f} ms")
    click.echo(f"\n{'':34}asked   right  at {CONFIDENT}+   share")
    for length in (2, 4):
        passages = [passage for document in documents for passage in gum_passages(document, length)]
        found = list(outcomes(passages, resolver))
        click.echo(f"{length} sentences")
        for kind in sorted({outcome.kind for outcome in found}, reverse=True):
            click.echo(f"  {kind:32}{summary([outcome for outcome in found if outcome.kind == kind])}")
        strict = [o for o in outcomes(passages, resolver, nouns_only=True) if o.kind == THIRD_PERSON]
        click.echo(f"  {'third person, traced to a noun':32}{summary(strict)}")
        for band in calibration(found):
            click.echo(f"    {band}")
    click.echo(f"\nThird-person pronouns with an antecedent at any distance: {_anaphoric_pronouns(documents)}")
    click.echo(f"Person or not, for nouns and names: {dict(Counter(_animacy_verdicts(documents)))}")


def _milliseconds(documents: Sequence[GoldDocument], resolver: Resolver) -> Iterator[float]:
    for document in documents:
        for passage in gum_passages(document, 2):
            start = time.process_time()
            resolver.resolve(passage.sentences)
            yield 1000 * (time.process_time() - start)


def _anaphoric_pronouns(documents: Sequence[GoldDocument]) -> int:
    count = 0
    for document in documents:
        *_, whole = gum_passages(document, len(document.sentences))
        seen = set()
        for mention, entity in sorted(whole.entities.items()):
            count += entity in seen and kind_of(whole, mention) == THIRD_PERSON
            seen.add(entity)
    return count


def _animacy_verdicts(documents: Sequence[GoldDocument]) -> Iterator[str]:
    for sentence in (sentence for document in documents for sentence in document.sentences):
        for mention in sentence.mentions:
            head = head_of(sentence.parse, mention)
            if head and head.pos in ("NOUN", "PROPN"):
                animacy = agreement(sentence.parse, head).animacy
                right = (animacy is Animacy.PERSON) == (mention.kind == "person")
                yield "unknown" if animacy is Animacy.UNKNOWN else "right" if right else "wrong"


if __name__ == "__main__":
    main()
