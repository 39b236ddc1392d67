import pytest

from scripts.benchmark_realizer import faults

ORIGINAL = "The crew can’t sail boats to the island."


@pytest.mark.parametrize(
    ("made", "fault"),
    [
        ("The crew cannot boats to the island.", "lost verb"),
        ("The crew can sail boats to the island.", "lost negation"),
        ("The crew will not sail boats to the island.", "wrong modal"),
        ("The crew cannot sail boats at the island.", "wrong preposition"),
        ("The crew cannot sail boat to the island.", "wrong inflection"),
    ],
)
def test_each_fault_is_counted_only_where_it_occurs(parser, made, fault):
    original = parser.parse(ORIGINAL)
    assert faults(original, made)[fault] == 1
    assert faults(original, "The crew cannot sail boats to the island.")[fault] == 0
