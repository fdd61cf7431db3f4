"""A teacher in the editor, who writes a quest, publishes it and goes on editing."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from benchmarks.faults.device import Device, differences

QUESTS = "/v1/editor/quests"
STORY = (
    ("The girl opens the box.", "The girl open the box."),
    ("The dog eats a cake.", "The dog eat a cakke."),
)
"""Each panel's answer, and what pupils write for it."""


@dataclass
class Draft:
    id: str
    revision: int = 1
    title: str = ""
    published: tuple[int, str] | None = None
    """The revision, and its title."""

    @property
    def path(self) -> str:
        return f"{QUESTS}/{self.id}"


class Author:
    def __init__(self, device: Device, class_id: str) -> None:
        self.device = device
        self.drafts: list[Draft] = []
        self._class_id = class_id

    def write_a_quest(self) -> str:
        """Its id, once the class has it. The last save is not published, so pupils must not get that."""

        def look() -> Any:
            known = {draft.id for draft in self.drafts}
            return next((row for row in self.device.get(QUESTS)["quests"] if row["id"] not in known), None)

        draft = Draft(self.device.call("begin a draft", "POST", QUESTS, {}, look=look)["id"])
        self.drafts.append(draft)
        self._save(draft)
        self._publish(draft)
        self.device.call("give a quest", "PUT", f"{draft.path}/classes", {"classes": [self._class_id]})
        self._save(draft)
        self._publish(draft)
        self._save(draft)
        return draft.id

    def broken_promises(self, pupil: Device) -> Iterator[str]:
        shelf = sorted(row["id"] for row in self.device.get(QUESTS)["quests"])
        yield from differences("The drafts", shelf, sorted(draft.id for draft in self.drafts))
        handed_out = {quest["id"]: quest for quest in pupil.get("/v1/pupils/me/quests")["quests"]}
        for draft in self.drafts:
            found, handout = self.device.get(draft.path), handed_out.get(draft.id)
            saved = found["revision"], found["manuscript"]["meta"].get("title")
            yield from differences(f"The draft {draft.id}", saved, (draft.revision, draft.title))
            published = handout and (found["published_revision"], handout["title"])
            yield from differences(f"What pupils get of {draft.id}", published, draft.published)
            for picture in ("cover_url", "thumbnail_url") if handout else ():
                pupil.get(handed_out[draft.id][picture])

    def _save(self, draft: Draft) -> None:
        self.device.think()
        title = f"Story {len(self.drafts)}, version {draft.revision + 1}"
        panels = [{"key": str(key), "answers": [answer]} for key, (answer, _) in enumerate(STORY)]
        manuscript = {"meta": {"title": title, "level": "A2"}, "panels": panels}
        body = {"manuscript": manuscript, "revision": draft.revision}
        self.device.call("save a draft", "PUT", draft.path, body)
        draft.revision, draft.title = draft.revision + 1, title

    def _publish(self, draft: Draft) -> None:
        self.device.call("publish a draft", "POST", f"{draft.path}/publication")
        draft.published = draft.revision, draft.title
