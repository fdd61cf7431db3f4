"""The routes of spell extraction."""

import base64
from http import HTTPStatus

from aws_lambda_powertools.event_handler import Response
from pydantic import Field

from grammar_quest.api.resolver import BEARER, Api
from grammar_quest.common.errors import ConflictError, InvalidError
from grammar_quest.common.values import Value
from grammar_quest.players import tokens
from grammar_quest.spells.extractions import Extraction, Extractions, Status
from grammar_quest.spells.reports import Report
from grammar_quest.spells.transcripts.reading import File
from grammar_quest.spells.uploads import Upload, require_within

TAGS = ["Spell extraction"]
PATH = "/v1/spell-extractions"
MOST_BYTES = 4_000_000
"""In base64 this is still inside the 6 MB that Lambda takes."""
MOST_FILES = 20


class EncodedFile(Value):
    name: str = Field(min_length=1, max_length=255)
    content: str = Field(description="The file's bytes, in base64.")

    def decoded(self) -> File:
        try:
            return File(self.name, base64.b64decode("".join(self.content.split()), validate=True))
        except ValueError:
            raise InvalidError("not-base64", f"The content of {self.name} is not base64.") from None


class NewExtraction(Value):
    files: list[EncodedFile] = Field(min_length=1, max_length=MOST_FILES)
    overlays: list[EncodedFile] = Field([], max_length=MOST_FILES)
    roster: EncodedFile | None = None
    wizards_names: bool = Field(True, description="Whether names such as Bigby's Hand count.")

    def read(self) -> Upload:
        files, overlays = [each.decoded() for each in self.files], [each.decoded() for each in self.overlays]
        require_within(sum(len(file.data) for file in files + overlays), MOST_BYTES)
        roster = self.roster.decoded() if self.roster else None
        return Upload.read(files, overlays, roster, wizards_names=self.wizards_names)


class ExtractionView(Value):
    id: str
    status: Status
    engine: str
    chunks: int
    chunks_done: int
    error: str | None = Field(description="Why it failed.")
    report: Report | None = Field(description="Once it has finished.")


class NewExtractionView(ExtractionView):
    token: str


def mount(api: Api, extractions: Extractions) -> None:
    @api.post(
        PATH,
        summary="Start reading a transcript",
        description="A hosted model reads it only when the bearer token is the operator's key.",
        tags=TAGS,
        status_code=HTTPStatus.ACCEPTED,
    )
    def start_extraction(body: NewExtraction) -> NewExtractionView:
        token = tokens.new_token()
        extraction = extractions.begin(body.read(), token, may_spend=api.is_operator)
        return NewExtractionView(**dict(_view(extraction, 0)), token=token)

    @api.get(f"{PATH}/<extraction_id>", summary="Read its progress or its casts", tags=TAGS, security=BEARER)
    def read_extraction(extraction_id: str) -> ExtractionView:
        extraction = extractions.poll(extraction_id, api.token)
        return _view(extraction, extractions.store.count_settled(extraction.id))

    @api.get(f"{PATH}/<extraction_id>/casts.csv", summary="Read its casts as CSV", tags=TAGS, security=BEARER)
    def read_casts(extraction_id: str) -> Response[str]:
        report = extractions.open(extraction_id, api.token).report
        if report is None:
            raise ConflictError("not-finished", "This extraction has not finished, so it has no casts.")
        headers = {"Content-Disposition": 'attachment; filename="casts.csv"'}
        return Response(HTTPStatus.OK, "text/csv; charset=utf-8", report.as_csv().decode(), headers)

    @api.delete(
        f"{PATH}/<extraction_id>",
        summary="Stop it, and delete its transcript and casts",
        tags=TAGS,
        security=BEARER,
        status_code=HTTPStatus.NO_CONTENT,
    )
    def delete_extraction(extraction_id: str) -> Response[None]:
        extractions.delete(extractions.open(extraction_id, api.token).id)
        return Response(HTTPStatus.NO_CONTENT)


def _view(extraction: Extraction, chunks_done: int) -> ExtractionView:
    return ExtractionView(
        id=extraction.id,
        status=extraction.status,
        engine=extraction.engine,
        chunks=extraction.chunks,
        chunks_done=chunks_done,
        error=extraction.error,
        report=extraction.report,
    )
