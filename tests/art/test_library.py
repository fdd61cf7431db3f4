from collections import Counter, defaultdict

import pytest
import yaml

from grammar_quest.art.drawing import Drawing
from grammar_quest.art.drawings import drawing_of
from grammar_quest.art.figure import people
from grammar_quest.art.inking import ink
from grammar_quest.art.library import CONTENT, FOLDERS, Kind, files, library, named
from grammar_quest.language.words import name_key

ITEMS = library().values()


def holds(drawing, left, top, width=0, height=0):
    return 0 <= left <= left + width <= drawing.width and 0 <= top <= top + height <= drawing.height


def test_every_item_has_art_from_one_source():
    def has_art(item):
        if item.is_person:
            return item.name in people()
        is_ours = any(None in files(folder).get(item.name, {}) for folder in FOLDERS)
        return is_ours != bool(item.openmoji)

    assert [item.name for item in ITEMS if not has_art(item)] == []


def test_all_art_belongs_to_an_item():
    drawn = {*people(), *(name for folder in FOLDERS for name in files(folder))}
    assert drawn - library().keys() == set()


def test_no_name_is_defined_twice():
    # Loading would hide a key that one file repeats.
    documents = [
        yaml.compose(path.read_bytes(), yaml.CSafeLoader) for path in CONTENT.glob("catalogue/*.yaml")
    ]
    names = Counter(key.value for document in documents for key, _ in document.value)
    assert [name for name, count in names.items() if count > 1] == []


def test_no_word_names_two_items_of_one_kind():
    owners = defaultdict(set)
    for item in ITEMS:
        for word in item.words:
            owners[item.kind, name_key(word)].add(item.name)
    assert {word: names for word, names in owners.items() if len(names) > 1} == {}


def test_openmoji_has_only_words_that_our_own_art_lacks():
    shadowed = [word for item in ITEMS if item.openmoji for word in item.words if named(word) != item]
    assert shadowed == []


def test_every_setting_is_a_background():
    backgrounds = {item.name for item in ITEMS if item.kind is Kind.BACKGROUND}
    assert {item.setting for item in ITEMS if item.setting} - backgrounds == set()


@pytest.mark.parametrize("folder", FOLDERS)
def test_marks_lie_inside_their_drawing(folder):
    outside = []
    for path in (path for poses in files(folder).values() for path in poses.values()):
        drawing = ink(path.read_text("utf-8")) if folder == "sketches" else Drawing.of(path.read_bytes())
        for mark, numbers in drawing.marks.items():
            point_or_area = numbers if len(numbers) == 4 else numbers[:2]
            if not holds(drawing, *point_or_area):
                outside.append((path.name, mark))
    assert outside == []


def test_parts_lie_inside_their_drawing():
    outside = [
        (item.name, pose, part.words[0])
        for item in ITEMS
        for part in item.parts
        for pose in part.poses or [None]
        if not holds(drawing_of(item, pose), *part.area)
    ]
    assert outside == []


def test_what_may_be_painted_has_no_art_yet():
    nouns = (CONTENT / "paintable.txt").read_text("utf-8").splitlines()
    assert nouns == sorted(set(nouns))
    assert [noun for noun in nouns if not named(noun).is_painted] == []
