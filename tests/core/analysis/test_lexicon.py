from hypothesis import given, settings
from hypothesis import strategies as st

from core.analysis.lexicon import Lexicon, write_lexicon

KEYS = st.text("ab é🍐", max_size=4)


@settings(derandomize=True, deadline=None, max_examples=50)
@given(keys=st.sets(KEYS), other=KEYS)
def test_a_table_finds_exactly_what_was_written(tmp_path_factory, keys, other):
    path = tmp_path_factory.getbasetemp() / "table.tsv.gz"
    entries = {key: f"{number} x" for number, key in enumerate(sorted(keys))}
    write_lexicon(path, entries)
    table = Lexicon(path)
    assert all(table.fields(key) == entries.get(key, "").split() for key in {*keys, other})
