"""One short fight, as chat, meeting and caption programs lay it out. The samples are model-written."""

import json
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grammar_quest.common.errors import InvalidError, TooLargeError
from grammar_quest.spells.extractor import Extractor, Reply
from grammar_quest.spells.reports import as_csv
from grammar_quest.spells.transcripts.reading import read_transcript
from grammar_quest.spells.uploads import Upload
from tests.support.transcripts import FIGHT, THREE_CHUNKS, as_srt, file, run_of

TALK = [
    (10, "Gamemaster", "The ogre raises its club over you. What do you do?"),
    (25, "Marta", "I cast Fireball at the ogre."),
    (31, "Gamemaster", "It fails the save and takes 27 fire damage."),
    (130, "Kofi", "I cast Cure Wounds on Marta."),
    (136, "Gamemaster", "She heals 9 hit points."),
]
EVENING = 19 * 3600


def laid_out(form, header=""):
    return header + "".join(
        form.format(name=name, text=text, m=at // 60, s=at % 60, ms=at * 1000) for at, name, text in TALK
    )


SAMPLES = {path.name: path.read_text("utf-8") for path in Path(__file__).with_name("exports").iterdir()} | {
    "discord-copied.txt": laid_out("{name} — Today at 7:0{m} PM\n{text}\n"),
    "discord-european.txt": laid_out("[14.03.2026 19:0{m}] {name}#1234\n{text}\n\n"),
    "discord-in-pieces.txt": laid_out("{name}\n — \nYesterday at 7:0{m} PM\n{text} (edited)\n"),
    "discord-badges.txt": laid_out("{name} [DND], \nAPP\n — 7:0{m} PM\n[7:0{m} PM]\n{text}\n"),
    "discord-compact.txt": laid_out("[7:0{m} PM]{name}: {text}\n"),
    "discord-attachments.txt": laid_out(
        "[3/14/2026 7:0{m} PM] {name}\n{text}\n\n{{Attachments}}\nhttps://cdn.example/map.png\n"
    ),
    "discord.csv": laid_out(
        '"1","{name}","2026-03-14T19:0{m}:00.1230000+01:00","{text}","",""\n',
        "AuthorID,Author,Date,Content,Attachments,Reactions\n",
    ),
    "discord.json": json.dumps(
        {
            "channel": {"name": "session"},
            "messages": [
                {
                    "timestamp": f"2026-03-14T19:0{at // 60}:00.123-05:00",
                    "content": text,
                    "author": {"name": "user", "nickname": name},
                }
                for at, name, text in TALK
            ],
        }
    ),
    "roll20.txt": laid_out("March 14, 2026 7:0{m}PM{name}:{text}\n"),
    "roll20-whispers.txt": laid_out("7:0{m}PM(From {name}):{text}\n"),
    "teams-titled.txt": laid_out(
        "{name}   {m}:{s}\n{text}\n", "Game Night-Meeting Recording\nMarch 14, 2026, 7:00PM\n1h 2m 3s\n"
    ),
    "zoom-chat-to-nobody.txt": laid_out("19:0{m}:{s}\t From  {name} : {text}\n"),
    "zoom-chat.txt": laid_out("19:0{m}:{s} From {name} to Everyone:\n\t{text}\n"),
    "teams-document.txt": laid_out("0:{m}:{s}.0 --> 0:{m}:{s}.900\n{name}\n{text}\n"),
    "teams-short.txt": laid_out("{name}\n{m}:{s}\n{text}\n"),
    "teams-copied.txt": laid_out(
        "{name}\n{m} minutes {s} seconds{m}:{s}\n{name} {m} minutes {s} seconds\n{text}\n"
    ),
    "script.txt": laid_out("{name}\n{text}\n\n"),
    "whisper.tsv": laid_out("{ms}\t{ms}\t{text}\n", "start\tend\ttext\n"),
    "whisper-cpp.csv": laid_out('{ms}.0,{ms}," {text}"\n', "start,end,text\n"),
    "openai.json": json.dumps({"text": laid_out("{text} ")}),
}
NAMELESS = {"whisper-cpp.json", "whisper-cpp.csv", "whisper.tsv", "openai.json", "youtube-rolling.srt"}
TIMES = {
    "discord": [EVENING, EVENING + 120],
    "roll20": [EVENING, EVENING + 120],
    "foundry": [EVENING + 25, EVENING + 130],
    "zoom": [EVENING + 25, EVENING + 130],
    "script": [None, None],
    "openai": [None, None],
}
AS_SAVED = [
    lambda text: text.encode("utf-8-sig"),
    lambda text: text.encode("utf-16"),
    lambda text: text.replace("\n", "\r\n"),
    lambda text: text.replace("\n", "\r"),
    lambda text: "\n\n" + text.replace("\n", "\n\n"),
    lambda text: re.sub(r"\n\s*\n", "\n", text).strip(),
    lambda text: text.replace("\n", "  \n"),
]


def said(text):
    segments = read_transcript([file(text)]).segments
    return [(each.start_seconds, each.speaker, each.text) for each in segments]


@pytest.mark.parametrize("name", sorted(SAMPLES))
def test_each_export_gives_its_two_casts_with_their_casters_and_times(name):
    report = run_of(SAMPLES[name]).extract_all()
    casts = report.casts

    assert [cast.spell for cast in casts] == ["Fireball", "Cure Wounds"]
    assert [cast.start_seconds for cast in casts] == TIMES.get(re.split("[-.]", name)[0], [25, 130])
    assert [cast.caster.title() for cast in casts] == (
        ["Unknown"] * 2 if name in NAMELESS else ["Marta", "Kofi"]
    )
    assert [warning.startswith("No speakers") for warning in report.warnings] == [True] * (name in NAMELESS)
    assert "27" in casts[0].effect
    assert "9" in casts[1].effect
    words = re.findall(r"\w+", " ".join(text for _, _, text in said(SAMPLES[name])).lower())
    assert words == re.findall(r"\w+", laid_out("{text} ").lower())


@pytest.mark.parametrize("name", sorted(SAMPLES))
def test_an_export_reads_the_same_however_it_was_saved(name):
    assert [said(save(SAMPLES[name])) for save in AS_SAVED] == [said(SAMPLES[name])] * len(AS_SAVED)


MESSAGES = ["Okay", "We start at 7:30", "Thessaly: I cast Bless.", "17", "yes,yes,no", "No", "Ready?"]
HEADINGS = ["[3/14/2026 7:00 PM] {}", "[{}] 19:00:10", "{}  0:10", "{}\n0 minutes 10 seconds"]


@given(st.sampled_from(HEADINGS), st.lists(st.sampled_from(MESSAGES), min_size=3, max_size=5))
def test_a_message_is_never_taken_for_a_heading(heading, messages):
    turns = [(("Ana Lee", "Speaker 2")[at % 2], message) for at, message in enumerate(messages)]

    text = "\n".join(f"{heading.format(name)}\n{message}" for name, message in turns)

    assert [line[1:] for line in said(text)] == turns


@pytest.mark.parametrize(
    ("label", "speaker"),
    [("Jo’s iPhone: ", "Jo’s iPhone"), ("(speaker 1) ", "Speaker 1"), ("Then I said: ", "Ana")],
)
def test_a_caption_may_name_a_device_or_a_numbered_voice(label, speaker):
    assert said(as_srt(["Ana: Run!", f"{label}I cast Haste."]))[1][1] == speaker


def test_a_web_page_is_refused_with_what_to_do():
    with pytest.raises(InvalidError, match=r"is a web page\. Export the chat as plain text"):
        said("<!DOCTYPE html>\n<style>\ncolor: red;\n</style><p>I cast Haste.</p>")


def test_times_between_the_lines_of_a_log_are_no_headings():
    assert said("Session One\n0:00\nAna: Run!\nBo: Why?\n0:30\nAna: Go.") == [
        (0, "Ana", "Run!"),
        (0, "Bo", "Why?"),
        (30, "Ana", "Go."),
    ]


@pytest.mark.parametrize("time", ["", "[19:0{}:40] ", "[19:0{}] ", "[7:0{} PM] ", "[0:0{}:40] "])
def test_a_spell_typed_three_times_is_cast_three_times(time):
    turn = "{0}Priya: I cast Fire Bolt at the ogre.\n{0}GM: It hits for {1} fire damage.\n"
    log = "".join(turn.format(time.format(2 * at), damage) for at, damage in enumerate([7, 3, 10], 1))

    casts = run_of(log).extract_all().casts

    assert [re.findall(r"\d+", cast.effect) for cast in casts] == [["7"], ["3"], ["10"]]


@pytest.mark.parametrize(
    ("times", "seconds", "is_a_guess"),
    [
        (["19:03", "19:03", "19:04"], EVENING + 180, False),
        (["2:03", "2:03", "2:04"], 2 * 3600 + 180, False),
        (["19:03", "19:20", "19:45"], EVENING + 180, True),
        (["00:03", "00:10", "00:15"], 3, False),
        (["19:03", "22:10", "41:00"], 19 * 60 + 3, False),
    ],
)
def test_two_numbers_are_a_time_of_day_or_a_time_into_a_recording(times, seconds, is_a_guess):
    log = "\n".join(f"[{time}] {line}" for time, line in zip(times, FIGHT, strict=False))

    transcript = read_transcript([file(log)])

    assert (transcript.segments[0].start_seconds, bool(transcript.warnings)) == (seconds, is_a_guess)


@pytest.mark.parametrize("delimiter", ",;\t")
def test_a_saved_list_of_casts_is_no_transcript(delimiter):
    sheet = as_csv(run_of(as_srt(FIGHT)).extract_all().casts).replace(b",", delimiter.encode())

    with pytest.raises(InvalidError, match="doesn't look like a transcript"):
        run_of(sheet)


def test_a_transcript_of_nothing_but_casts_is_refused_before_it_is_read():
    with pytest.raises(TooLargeError, match="names a spell 1,200 times"):
        run_of("\n".join(f"Ana: I cast Fire Bolt at ogre {n}." for n in range(1200)))


def test_a_file_from_another_table_keeps_its_own_game_master():
    masters = []

    def listen(request):
        masters.append(request.party.game_master)
        return Reply(text='{"casts": []}')

    files = [file(THREE_CHUNKS.replace("GM:", "Owen:"), "a.srt"), file(THREE_CHUNKS, "b.srt")]
    Upload.read(files).run_by(Extractor("a-model", "1", listen)).extract_all()

    assert (masters[0], masters[-1]) == ("Owen", "GM")
