import json
from datetime import UTC, datetime

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from app.learning.transfer import Intake, exported_lines, import_examples
from core.errors import DovetailError
from core.fusion.pair import Marks, Pair
from core.learning.decision import Decision, Origin, Reason, Role, Shown, Verdict
from core.learning.exchange import to_row
from db.store import Store

ROW = {"first": "The café shut.", "second": "It reopened.", "fused": "The café shut and reopened."}
LINE = json.dumps(ROW, ensure_ascii=False)
fuzzed = settings(deadline=None, derandomize=True, database=None, suppress_health_check=list(HealthCheck))


@pytest.fixture
def imported(store, tmp_path):
    def run(content):
        path = tmp_path / "examples.jsonl"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return import_examples(store, path)

    return run


def test_a_bare_row_is_an_acceptance_and_importing_it_twice_adds_nothing(store, imported):
    assert [imported(LINE), imported(LINE)] == [Intake(1, 1), Intake(1, 0)]
    [decision] = store.decisions.everything()
    assert (decision.verdict, decision.origin, decision.fused) == (Verdict.ACCEPTED, Origin.IMPORT, ROW["fused"])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encodings_line_ends_and_blank_lines_make_no_difference(store, imported, encoding, line_end):
    imported(line_end.join(["", LINE, "  ", json.dumps({**ROW, "first": "It\u2028shut."})]).encode(encoding))
    assert [decision.pair.first for decision in store.decisions.everything()] == ["The café shut.", "It\u2028shut."]


@pytest.mark.parametrize(
    ("given", "reason", "comment"),
    [
        ("Changes_the_meaning", Reason.CHANGES_MEANING, ""),
        ("keep-separate", Reason.KEEP_SEPARATE, ""),
        ("too long", None, "too long"),
    ],
)
def test_a_reason_is_read_however_it_is_spelled_and_other_words_are_kept(store, imported, given, reason, comment):
    imported(json.dumps({**ROW, "decision": "Rejected", "reason": given}))
    [decision] = store.decisions.everything()
    assert (decision.reason, decision.comment) == (reason, comment)


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (LINE[:-1].encode(), "JSON object"),
        (b"[1, 2]", "JSON object"),
        (b"[" * 100_000, "JSON object"),
        (LINE.encode("cp1252"), "UTF-8"),
        ({"second": " "}, "“second” is missing"),
        ({"fused": None}, "“fused” is missing"),
        ({"first": 7}, "“first” must be text"),
        ({"first": "\ud800"}, "U\\+D800"),
        ({"decision": "maybe"}, "“accepted” or “rejected”"),
        ({"decision": "withdrawn"}, "supersedes"),
        ({"at": "01/02/2024"}, "“at” must be a time"),
        ({"model": 2**70}, "whole number"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_row_is_named_by_its_line_and_nothing_is_stored(store, imported, bad, cause):
    line = bad if isinstance(bad, bytes) else json.dumps(ROW | bad).encode()
    with pytest.raises(DovetailError, match=f"line 3: .*{cause}"):
        imported(f"{LINE}\n\n".encode() + line)
    assert list(store.decisions.everything()) == []


def test_a_missing_file_and_a_folder_are_refused(store, tmp_path):
    for path in (tmp_path / "missing.jsonl", tmp_path):
        with pytest.raises(DovetailError, match="cannot be read"):
            import_examples(store, path)


texts = st.text(st.characters(codec="utf-8", exclude_characters="\x00"), max_size=12)
sentences = texts.filter(str.strip)
several = st.lists(texts, max_size=2).map(tuple)
decisions = st.builds(
    Decision,
    pair=st.builds(Pair, sentences, sentences, several, texts),
    verdict=st.sampled_from([Verdict.ACCEPTED, Verdict.REJECTED]),
    fused=sentences,
    construction=texts,
    reason=st.none() | st.sampled_from(Reason),
    shown=st.lists(st.builds(Shown, texts, texts), max_size=2).map(tuple),
    marks=st.builds(Marks, keep=several, drop=several, max_words=st.none() | st.integers(1, 99)),
    origin=st.sampled_from(Origin),
    bulk=st.booleans(),
    who=texts,
    role=st.sampled_from(Role),
    comment=texts,
    article=texts,
    model=st.none() | st.integers(0, 99),
    at=st.datetimes(datetime(2000, 1, 1), datetime(2100, 1, 1), timezones=st.just(UTC)),
)


@settings(fuzzed, max_examples=12)
@given(kept=decisions, undone=decisions)
def test_an_export_imported_elsewhere_loses_nothing(tmp_path_factory, kept, undone):
    folder = tmp_path_factory.mktemp("desks")
    here, there = Store(folder / "here.sqlite3"), Store(folder / "there.sqlite3")
    here.decisions.record(*(log := [kept, undone, undone.withdrawal()]))
    export = "".join(exported_lines(here))
    assert len(export.splitlines()) == 3
    (folder / "export.jsonl").write_bytes(export.encode())
    import_examples(there, folder / "export.jsonl")
    assert list(there.decisions.everything()) == log
    assert there.decisions.browse() == [kept]


values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=8),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["text", "construction"]), inner),
    max_leaves=3,
)
FIELDS = list(to_row(Decision(pair=Pair("", ""), verdict=Verdict.ACCEPTED)))
mangled_rows = st.dictionaries(st.sampled_from(FIELDS), values, max_size=2).map(lambda part: json.dumps(ROW | part))


@settings(fuzzed, max_examples=150)
@given(content=st.binary(max_size=40) | mangled_rows)
def test_any_file_is_stored_whole_or_refused_in_one_line(store, imported, content):
    before = store.decisions.acceptance().overall.total
    try:
        new = imported(content).new
    except DovetailError as error:
        assert len(str(error).splitlines()) == 1
        new = 0
    assert store.decisions.acceptance().overall.total == before + new
