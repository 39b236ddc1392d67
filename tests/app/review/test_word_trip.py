from dataclasses import replace

import pytest

from app.review.word_trip import disown, hear_back, note_written
from core.documents.export import as_word
from core.documents.pairs import PairFinder
from core.documents.rewording import reworded
from core.documents.source import Format
from core.learning.decision import Role, Verdict
from core.review.tracked import Outcome
from tests.core.documents.samples import REVISER, docx, footnote, opened, paragraph
from tests.core.review.samples import FIRE, FIRE_FUSED, HUT, HUT_FUSED, MILL, MILL_FUSED, decided_in_word, proposed

REST = "The valley lies north of the pass. Nobody lives there in winter."
ORIGINAL = docx(*map(paragraph, (HUT, MILL, FIRE, REST)))


@pytest.fixture
def send(store, tmp_path):
    """Accept fusions as an editor, and write them as tracked changes."""

    def send(content, *wordings, format=Format.WORD):
        article, accepted = opened(content, format), []
        for pair, wording in wordings:
            decision = proposed(article, wording, pair=pair).acceptance(who="Ada")
            accepted.append(replace(decision, role=Role.EDITOR, supersedes=None, article=str(tmp_path / "a.docx")))
            located = PairFinder(article).pairs(across_paragraphs=True)[pair]
            article.apply(located, reworded(located, wording))
        store.decisions.record(*accepted)
        data = as_word(article, REVISER)
        (tmp_path / "sent.docx").write_bytes(data)
        note_written(store, tmp_path / "sent.docx", accepted, source=article.source.data)
        return data

    return send


@pytest.fixture
def sent(send):
    return send(ORIGINAL, (4, FIRE_FUSED), (2, MILL_FUSED), (0, HUT_FUSED))


def learned(store):
    return {each.fused: (each.verdict, each.who) for each in store.decisions.teachable(limit=99)}


def test_the_reviewer_confirms_and_overrules_and_a_pending_change_records_nothing(store, sent, tmp_path):
    returned = decided_in_word(sent, accept=["The hut"], reject=["mill"], by="Ben")
    assert hear_back(store, tmp_path / "back.docx", returned).outcomes[Outcome.PENDING] == 1
    assert learned(store) == {
        HUT_FUSED: (Verdict.ACCEPTED, "Ben"),
        MILL_FUSED: (Verdict.REJECTED, "Ben"),
        FIRE_FUSED: (Verdict.ACCEPTED, "Ada"),
    }
    assert len(store.decisions.browse()) == 3


def test_opening_it_again_adds_nothing_and_a_later_round_adds_the_rest(store, sent, tmp_path):
    returned = decided_in_word(sent, accept=["The hut"], reject=["mill"])
    hear_back(store, tmp_path / "back.docx", returned)
    assert hear_back(store, tmp_path / "copy.docx", returned) is None
    later = hear_back(store, tmp_path / "back.docx", decided_in_word(returned, reject=["Police"]))
    assert [answer.fused for answer in later.answers] == [FIRE_FUSED]


def test_a_file_in_which_everything_was_rejected_is_recognised(store, sent, tmp_path):
    hear_back(store, tmp_path / "back.docx", decided_in_word(sent, reject=["The hut", "mill", "Police"]))
    assert {verdict for verdict, _ in learned(store).values()} == {Verdict.REJECTED}


def test_our_own_files_and_other_articles_are_no_answer(store, sent, tmp_path):
    retouched = docx(*map(paragraph, (HUT, MILL, FIRE, REST, "A new ending.")))
    for name, data in (
        ("sent.docx", sent),
        ("copy of the original.docx", ORIGINAL),
        ("a.docx", retouched),
        ("other.docx", docx(paragraph("This is another story."), paragraph(HUT))),
    ):
        assert hear_back(store, tmp_path / name, data) is None, name


def test_a_sentence_that_the_reviewer_rewrote_records_nothing(store, sent, tmp_path):
    rewritten = docx(*map(paragraph, ("The hut is small but cosy.", MILL_FUSED, "The fire spread.", REST)))
    assert [answer.fused for answer in hear_back(store, tmp_path / "back.docx", rewritten).answers] == [MILL_FUSED]


@pytest.mark.parametrize(("choice", "verdict"), [("accept", Verdict.ACCEPTED), ("reject", Verdict.REJECTED)])
def test_a_sentence_that_was_fused_twice_stands_or_falls_as_one(store, send, tmp_path, choice, verdict):
    sent = send(docx(paragraph(f"{HUT} The hut is dry.")), (0, HUT_FUSED), (0, "The hut is small, warm and dry."))
    returned = hear_back(store, tmp_path / "back.docx", decided_in_word(sent, **{choice: ["The hut"]}))
    assert [answer.verdict for answer in returned.answers] == [verdict] * 2


def test_notes_and_code_do_not_hide_a_change(store, send, tmp_path):
    noted = send(
        docx(paragraph("The hut is small.", footnote(1), " The hut is warm.")), (0, "The hut is small[1] and warm.")
    )
    assert hear_back(store, tmp_path / "back.docx", decided_in_word(noted, accept=["The hut"])).answers
    coded = send("The tool runs `go`. The tool is fast.", (0, "The tool runs go and is fast."), format=Format.MARKDOWN)
    assert hear_back(store, tmp_path / "back.docx", decided_in_word(coded, reject=["tool"])).answers


def test_a_file_that_was_no_review_is_taken_back_and_the_real_one_still_counts(store, sent, tmp_path):
    before = learned(store)
    old_draft = docx(*map(paragraph, (HUT, MILL, FIRE, REST, "An old ending.")))
    disown(store, hear_back(store, tmp_path / "draft.docx", old_draft), who="Ada")
    assert learned(store) == before
    assert hear_back(store, tmp_path / "draft.docx", old_draft) is None
    hear_back(store, tmp_path / "back.docx", decided_in_word(sent, reject=["The hut"], by="Ben"))
    assert learned(store) == before | {HUT_FUSED: (Verdict.REJECTED, "Ben")}
