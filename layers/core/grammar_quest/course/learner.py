"""What the course knows of one learner."""

from grammar_quest.classroom.records import Record
from grammar_quest.common.values import Value


class Learner(Value):
    record: Record
    level: str | None
