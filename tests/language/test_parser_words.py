import pytest

from grammar_quest.language.words import plain, split_clitics, words_of


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("doesn't can't won't cannot", "does n't ca n't wo n't can not"),
        ("He's we're I'll they've she'd I'm", "He 's we 're I 'll they 've she 'd I 'm"),
        ("The cat’s hat ISN’T here", "The cat 's hat IS N'T here"),
        ("shouldn't've", "should n't 've"),
        ("cafe\u0301's is\u00adn't", "café 's is n't"),
        ("o'clock, the boys' well-known knot", "o'clock , the boys ' well-known knot"),
    ],
)
def test_contractions_are_split_and_each_part_knows_its_place(text, parts):
    words = split_clitics(text, words_of(text))
    assert [word.text for word in words] == parts.split()
    assert [plain(text[word.start : word.end]) for word in words] == parts.split()
