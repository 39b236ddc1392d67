import gzip

import numpy as np

from core.analysis.coreference.mention import Mention
from scripts.coreference.gum import read_gum
from scripts.coreference.passages import fused_passage, gum_passages
from scripts.coreference.training import Example, fit

DOCUMENT = """\
# text = Helen Brandt left.
1 Helen _ _ _ _ 3 _ _ Entity=(1-person-new
2 Brandt _ _ _ _ 1 _ _ Entity=1)
3 left _ _ _ _ 0 _ _ SpaceAfter=No
4 . _ _ _ _ 3 _ _ _

# text = Her dog stayed.
1 Her _ _ _ _ 2 _ _ Entity=(2-animal-new(1-person-giv)
2 dog _ _ _ _ 3 _ _ Entity=2)
3 stayed _ _ _ _ 0 _ _ SpaceAfter=No
4 . _ _ _ _ 3 _ _ _
"""


def test_annotated_entities_land_on_the_heads_of_our_own_parse(parser, tmp_path):
    lines = (line if line.startswith("#") else line.replace(" ", "\t") for line in DOCUMENT.splitlines())
    (tmp_path / "note.conllu.gz").write_bytes(gzip.compress("\n".join(lines).encode()))
    (document,) = read_gum(tmp_path, parser)
    _, passage = gum_passages(document, 2)
    assert passage.entities == {Mention(0, 1): "1", Mention(1, 0): "1", Mention(1, 1): "2"}


def test_an_editors_fusion_shows_the_antecedent(parser):
    pair = ["Anna thanked the nurse.", "She had stayed late."]
    passage = fused_passage("", *parser.parse_all([*pair, "Anna thanked the nurse, who had stayed late."]))
    assert set(passage.entities) == {Mention(0, 3), Mention(1, 0)}
    assert fused_passage("", *parser.parse_all([*pair, "Anna thanked the nurse; she had stayed late."])) is None


def test_training_learns_a_rule_that_no_linear_model_could():
    rows = np.array([[0, 0, 1], [1, 1, 1], [0, 1, 1], [1, 0, 1]], dtype=np.float32)
    right = np.array([0, 1], dtype=np.float32)
    choices = [rows[[same, different]] for same in (0, 1) for different in (2, 3)]
    network = fit([Example("", True, choice, right) for choice in choices] * 5000)
    assert all(network.chances(choice)[1] > 0.9 for choice in choices)
