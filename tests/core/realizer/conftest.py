import pytest

from core.realizer.analysis import logical_form
from core.realizer.generator import Generator
from core.realizer.grammar import Grammar, TreeCounts
from core.realizer.lexicon import Lexicon
from core.realizer.trigrams import TrigramModel


@pytest.fixture(scope="session")
def generator():
    return Generator(Grammar(TreeCounts.shipped()), TrigramModel.shipped())


@pytest.fixture(scope="session")
def form_of(parser):
    return lambda text, lexicon="", **options: logical_form(parser.parse(text), Lexicon.parse(lexicon), **options)
