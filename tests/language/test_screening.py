import json

import pytest

from grammar_quest.language.screening import is_english, is_unfit


@pytest.mark.parametrize(
    "text",
    [
        "Detective examine desk",
        "Xiadani lifts Thorgrim's lamp.",
        "she haf tu kats",
        "The café sells piñatas.",
        "He dont wanna go",
        "THE DOG RUNNED AWAY",
        "The cat sleeps on the стіл.",
    ],
)
def test_broken_english_is_english(text):
    assert is_english(text)


@pytest.mark.parametrize(
    "text",
    [
        "La niña abre la puerta.",
        "O detetive examina a mesa.",
        "Le détective examine le bureau.",
        "Die Katze schläft auf dem Tisch.",
        "Il cane mangia un biscotto.",
        "Детектив оглядає стіл.",
        "المحقق يفحص المكتب",
        "探偵は机を調べます。",
        "Kedi masanın üstünde uyuyor.",
        "Con mèo đang ngủ trên bàn.",
        "sdkjf wpeoir xmcnv",
    ],
)
def test_other_languages_and_noise_are_not(text):
    assert not is_english(text)


@pytest.mark.parametrize(
    "text",
    [
        "This is SHIT!",
        "the f*cking desk",
        "f**k this",
        "sh1t happens",
        "you b!tch",
        "fuuuuck",
        "f u c k you",
        "what a s.h.i.t game",
        "fu\u200bck off",
        "ｆｕｃｋ",
        "He kicks his ass.",
        "The detective has sex with the maid.",
        "kill yourself",
        "The butler is naked.",
        "the dog is una mierda",
    ],
)
def test_unfit_text_is_caught_even_in_disguise(text):
    assert is_unfit(text)


@pytest.mark.parametrize(
    "text",
    [
        "The assassin from Scunthorpe passes the class.",
        "She drinks a cocktail in Sussex with Dick.",
        "The cock crows and the ass brays.",
        "He strokes his pussy cat.",
        "The therapist eats grapes and shiitake.",
        "I kill the goblin with my bastard sword.",
        "You can see it with the naked eye.",
        "A blue tit sits on the title page.",
        "The heroine finds a chink in the armour.",
        "He takes his jacket off, and you prick your finger.",
        "He takes a shit of paper.",
        "It costs 5 * 3 = $15, or *nothing*.",
    ],
)
def test_innocent_words_are_not_blocked(text):
    assert not is_unfit(text)


def test_real_learners_are_almost_never_turned_away(shared):
    lines = (shared / "data/grammar/jfleg-dev.jsonl").read_text(encoding="utf-8").splitlines()
    texts = [json.loads(line)["text"] for line in lines]
    assert sum(is_unfit(text) or not is_english(text) for text in texts) <= len(texts) * 0.005
