import pytest

from core.analysis.language import is_english


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("The hut is small. It is warm.", True),
        ("Juan de la Cruz left Los Angeles for El Paso with his son.", True),
        ("Die Hütte ist klein. Sie ist warm.", False),
        ("La cabane est petite. Elle est chaude.", False),
        ("La casa es pequeña y está en el monte.", False),
        ("De hut is klein. Het is er warm en droog.", False),
        ("Изба маленькая. В ней тепло.", False),
        ("小屋很小。里面很暖和。", False),
        ("Kibanda ni kidogo sana lakini kina joto wakati wote. " * 3, False),
        ("Talo on vanha. Me asumme siellä kesällä ja järvellä.", False),
        ("Ang bahay ay maliit at malinis, at may hardin sa likod. " * 4, False),
        ("A naïve café is open.", None),
        ("Bring boots.", None),
        ("", None),
    ],
)
def test_english_is_told_from_other_languages_where_there_is_enough_to_go_on(text, verdict):
    assert is_english(text) is verdict
