"""What is found wrong in a manifest, gathered so that all of it is told at once."""

from dataclasses import dataclass, replace

from grammar_quest.common.documents import Document, DocumentFault, Location


@dataclass(frozen=True)
class Notes:
    document: Document
    found: list[DocumentFault]
    is_lenient: bool = False
    place: Location = ()

    def within(self, *place: str | int) -> "Notes":
        return replace(self, place=(*self.place, *place))

    def fault(self, location: Location, cause: str, code: str = "", *words: str) -> None:
        self.found.append(self._at(location, cause, code, words))

    def flaw(self, location: Location, cause: str, code: str, *words: str) -> None:
        """The quest could be played all the same, so a lenient manifest gets only a warning."""
        self.found.append(replace(self._at(location, cause, code, words), is_warning=self.is_lenient))

    def _at(self, location: Location, cause: str, code: str, words: tuple[str, ...]) -> DocumentFault:
        return replace(self.document.fault((*self.place, *location), cause), code=code, words=words)
