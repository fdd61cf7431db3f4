import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grammar_quest.common.errors import InvalidError
from grammar_quest.spells.transcripts.reading import LONGEST_SEGMENT, read_transcript
from tests.support.transcripts import FIGHT, as_srt, file, run_of

SRT = as_srt(FIGHT)
VTT = "WEBVTT\n\n" + SRT.replace(",000", ".000")
LOG = "\n".join(FIGHT) + "\n"


def said(*files):
    return [(each.start_seconds, each.speaker, each.text) for each in read_transcript(files).segments]


def test_captions_give_each_line_its_time_and_speaker():
    assert said(file(SRT))[1] == (5, "Priya", "I cast Magic Missile at the troll.")
    assert said(file(VTT)) == said(file(SRT))


AS_SAVED = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "blank lines": lambda text: "\n\n" + text.replace("\n", "\n\n"),
    "no blank lines": lambda text: text.replace("\n\n", "\n"),
    "trailing spaces": lambda text: text.replace("\n", " \t\n"),
    "tags": lambda text: text.replace("Priya:", "{\\an8}<b>Priya:</b>").replace("Magic", "<i>Magic</i>"),
    "terminal colours": lambda text: text.replace("Priya", "\x1b[1;32mPriya\x1b[0m"),
    "title": lambda text: f"The Troll Bridge\n\n{text}",
    "title with a colon": lambda text: f"Session 12: The Troll Bridge\n{text}",
}


@pytest.mark.parametrize("save", AS_SAVED.values(), ids=AS_SAVED)
@pytest.mark.parametrize(("text", "name"), [(SRT, "A.SRT"), (VTT, "A.VTT"), (LOG, "A.TXT")], ids="SVL")
def test_a_file_as_people_save_it_reads_like_a_clean_one(text, name, save):
    assert said(file(save(text), name)) == said(file(text, name.lower()))


def test_a_cue_may_hold_two_speakers_and_a_speaker_may_go_on_into_the_next():
    cues = ["- ANA: Ready?\n- BO: Yes, and\nI say: go", "before they wake."]

    assert said(file(as_srt(cues))) == [
        (0, "ANA", "Ready?"),
        (0, "BO", "Yes, and I say: go"),
        (5, "BO", "before they wake."),
    ]


def test_a_caption_that_is_only_a_number_is_speech():
    unnumbered = "00:00:01,000 --> 00:00:02,000\n17\n\n00:00:03,000 --> 00:00:04,000\nThat hits.\n"

    assert [text for _, _, text in said(file(as_srt(["17", "", "That hits."])))] == ["17", "That hits."]
    assert [text for _, _, text in said(file(unnumbered))] == ["17", "That hits."]


def test_webvtt_voices_are_speakers_and_notes_are_not_speech():
    cue = "intro\n00:01.000 --> 00:02.000\n<v Ana>Tom &amp; I</v>\n<v.loud Bo>Run!"
    text = f"WEBVTT\n\n{cue}\n\nNOTE I cast Wish\n"

    assert said(file(text)) == [(1, "Ana", "Tom & I"), (1, "Bo", "Run!")]


@pytest.mark.parametrize(
    "line", ["[01:02:03] Ana: Run!", "1:02:03 Ana: Run!", "Ana (1:02:03): Run!", "[62:03] **Ana:** Run!"]
)
def test_a_log_may_give_times(line):
    assert said(file(line)) == [(3723, "Ana", "Run!")]


def test_a_word_without_a_timestamp_is_kept_with_its_segments_time():
    words = [
        {"word": "20", "speaker": "A"},
        {"word": "hits?", "start": 7.5, "speaker": "A"},
        {"word": "It", "start": 9, "speaker": "B"},
        {"word": "does.", "start": float("nan")},
    ]
    whisperx = {"segments": [{"start": 7, "text": "20 hits? It does.", "speaker": "A", "words": words}]}

    assert said(file(json.dumps(whisperx))) == [(7, "A", "20 hits?"), (9, "B", "It does.")]


def test_an_adventures_log_is_a_transcript():
    segments = [
        {"speaker": "Ilya", "text": "I cast Light on my staff.", "start": 3, "end": 4},
        {"speaker": "Narrator", "text": "The cellar glows.", "start": 4, "end": 9},
    ]
    log = {"format": "grammar-quest-adventure", "version": 1, "title": "Cellar", "segments": segments}

    [cast] = run_of(json.dumps(log)).extract_all().casts

    assert (cast.spell, cast.caster, cast.effect) == ("Light", "Ilya", "Light on my staff. The cellar glows.")
    with pytest.raises(InvalidError, match="at version"):
        said(file(json.dumps(log | {"version": 2})))


def test_files_of_one_speaker_each_are_merged_by_time():
    ana, bo = (
        file(as_srt(["One.", "Four."], 30), "1-ana.srt"),
        file(as_srt(["Two.", "Three."], 20), "2-bo.srt"),
    )

    assert said(ana, bo) == [
        (0, "ana", "One."),
        (0, "bo", "Two."),
        (20, "bo", "Three."),
        (30, "ana", "Four."),
    ]


def test_files_of_a_whole_table_follow_one_another():
    segments = read_transcript([file(SRT, "first.srt"), file(SRT, "second.srt")]).segments

    assert [segment.file for segment in segments] == ["first.srt"] * 7 + ["second.srt"] * 7
    assert segments[7].start_seconds == 0
    assert segments[7].clock > segments[6].clock


def test_recognition_stuck_in_a_loop_is_one_cast_and_a_warning():
    report = run_of(as_srt(["I cast Bless."] * 40, 30)).extract_all()

    assert [cast.spell for cast in report.casts] == ["Bless"]
    assert "repeats 40 times" in report.warnings[0]


@pytest.mark.parametrize(
    ("content", "name", "message"),
    [
        (SRT.replace("00:00:05,000 -->", "00:00:05,000 ->"), "a.srt", "a.srt:6: .* not a valid timing"),
        (SRT.replace("00:00:05,000", "00:0O:05,000"), "a.srt", "a.srt:6: .* not a valid timing"),
        (SRT + "\n8\n00:00:40,000 --> 00:0", "a.srt", "a.srt:30: .* not a valid timing"),
        (VTT.replace("00:00:05.000", "00:00:65.000"), "a.vtt", "a.vtt:8: .* not a valid timing"),
        (LOG, "a.srt", "a.srt:1: No line gives a caption's timing"),
        ('{"segments": [\n{"text": }', "a.json", "a.json:2: This is not valid JSON"),
        ('{"segments": [{"text": "Hi", "start": "soon"}]}', "a.json", r"at segments\[0\].start"),
        ('{"casts": []}', "a.json", "doesn't look like a transcript"),
        ("start\tend\ttext\n0\t9\tHi\nsoon\t9\tHo", "a.tsv", "a.tsv:3: .* `soon` is not a time"),
        ("[" * 100_000, "a.json", "nested too deeply"),
        (" \n", "a.txt", "no speech in a.txt"),
    ],
    ids=range(11),
)
def test_a_broken_file_is_refused_with_the_place_and_the_cause(content, name, message):
    with pytest.raises(InvalidError, match=message):
        said(file(content, name))


def test_other_parsers_samples_are_read_in_full(shared):
    samples = [path for path in (shared / "data/transcript-formats").glob("*/*") if "LICEN" not in path.name]
    assert samples

    for path in samples:
        lines = said(file(path.read_bytes(), path.name))
        assert all(start is not None and not re.search("-->|</?[bic]>", text) for start, _, text in lines), (
            path
        )


def test_an_endless_line_is_cut_into_segments_and_loses_no_word():
    words = [f"word{n}" for n in range(2000)]

    texts = [text for _, _, text in said(file(" ".join(words)))]

    assert max(map(len, texts)) <= LONGEST_SEGMENT
    assert " ".join(texts).split() == words


PIECES = [*FIGHT, "WEBVTT", "NOTE", "7", "", "00:01.000 --> 00:02.000", "00:00:01,000 --> 00:00:02,000"]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=20), max_size=12))
def test_any_text_gives_a_complete_report_or_a_clear_refusal(lines):
    try:
        run = run_of("\n".join(lines))
    except InvalidError:
        return
    assert run.extract_all().complete


@pytest.mark.parametrize(
    "lines", [["BO: Go on. ANA: Done."], ["BO: Go on.", "ANA Done."], ["BO: Go on.", "ANA; Done."]]
)
def test_a_captioners_slip_in_a_regular_speakers_label_is_mended(lines):
    segments = run_of(as_srt(["ANA: One.", "ANA: Two.", "ANA: Three.", *lines])).transcript.segments

    assert [(each.speaker, each.text) for each in segments[3:]] == [("BO", "Go on."), ("ANA", "Done.")]


def test_a_name_inside_a_typed_line_is_only_text():
    segments = run_of("ANA: One.\nANA: Two.\nANA: Three.\nBO: Go on. ANA: Done.").transcript.segments

    assert (segments[-1].speaker, segments[-1].text) == ("BO", "Go on. ANA: Done.")
