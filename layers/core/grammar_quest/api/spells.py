"""The routes of spell extraction."""

import base64
from http import HTTPStatus
from typing import Annotated

from aws_lambda_powertools.event_handler import Response
from aws_lambda_powertools.event_handler.openapi.params import Query
from pydantic import Field

from grammar_quest.api.resolver import BEARER, Api
from grammar_quest.common.errors import InvalidError
from grammar_quest.common.values import Value
from grammar_quest.players import tokens
from grammar_quest.spells.casts import Cast, SourceRef
from grammar_quest.spells.corrections import Correction
from grammar_quest.spells.extractions import Extraction, Extractions, Status
from grammar_quest.spells.reports import Report, as_csv
from grammar_quest.spells.transcripts.reading import File
from grammar_quest.spells.uploads import Upload, require_within

TAGS = ["Spell extraction"]
PATH = "/v1/spell-extractions"
EXTRACTION = f"{PATH}/<extraction_id>"
CAST = f"{EXTRACTION}/casts/<cast_id>"
MOST_BYTES = 4_000_000
"""In base64 this is still inside the 6 MB that Lambda takes."""
MOST_FILES = 20
MOST_REACH = 30


class EncodedFile(Value):
    name: str = Field(min_length=1, max_length=255)
    content: str = Field(description="The file's bytes, in base64.")

    def decoded(self) -> File:
        try:
            return File(self.name, base64.b64decode("".join(self.content.split()), validate=True))
        except ValueError:
            raise InvalidError("not-base64", f"The content of {self.name} is not base64.") from None


class EarlierExtraction(Value):
    id: str
    token: str


class NewExtraction(Value):
    files: list[EncodedFile] = Field([], min_length=1, max_length=MOST_FILES)
    again: EarlierExtraction | None = Field(
        None,
        description="In place of `files`: an extraction whose files, settings and corrections to start from.",
    )
    overlays: list[EncodedFile] = Field([], max_length=MOST_FILES)
    roster: EncodedFile | None = None
    wizards_names: bool = Field(True, description="Whether names such as Bigby's Hand count.")

    def decoded(self) -> tuple[list[File], list[File], File | None]:
        """The transcripts, the overlays and the roster."""
        if bool(self.files) == bool(self.again):
            raise InvalidError("no-transcript", "Give either `files` or `again`.")
        files, overlays = [each.decoded() for each in self.files], [each.decoded() for each in self.overlays]
        require_within(sum(len(file.data) for file in files + overlays), MOST_BYTES)
        return files, overlays, self.roster.decoded() if self.roster else None


class ExtractionView(Value):
    id: str
    status: Status
    engine: str
    chunks: int
    chunks_done: int
    error: str | None = Field(description="Why it failed.")
    report: Report | None = Field(description="Once it has finished, as it was found.")
    corrections: dict[str, Correction] = Field(description="The game master's, by the ids of casts.")


class NewExtractionView(ExtractionView):
    token: str


class Lines(Value):
    lines: list[SourceRef]


class KeptCasts(Value):
    casts: list[Cast]


def mount(api: Api, extractions: Extractions) -> None:
    def view(extraction: Extraction) -> ExtractionView:
        return ExtractionView(
            id=extraction.id,
            status=extraction.status,
            engine=extraction.engine,
            chunks=extraction.chunks,
            chunks_done=extractions.store.count_settled(extraction.id),
            error=extraction.error,
            report=extraction.report,
            corrections=extractions.store.corrections(extraction.id),
        )

    @api.post(
        PATH,
        summary="Start reading a transcript",
        description="A hosted model reads it only when the bearer token is the operator's key.",
        tags=TAGS,
        status_code=HTTPStatus.ACCEPTED,
    )
    def start_extraction(body: NewExtraction) -> NewExtractionView:
        token = tokens.new_token()
        files, overlays, roster = body.decoded()
        if body.again:
            earlier = extractions.open(body.again.id, body.again.token)
            extraction = extractions.begin_again(earlier, overlays, roster, token, may_spend=api.is_operator)
        else:
            upload = Upload.read(files, overlays, roster, wizards_names=body.wizards_names)
            extraction = extractions.begin(upload, token, may_spend=api.is_operator)
        return NewExtractionView(**dict(view(extraction)), token=token)

    @api.get(EXTRACTION, summary="Read its progress or its casts", tags=TAGS, security=BEARER)
    def read_extraction(extraction_id: str) -> ExtractionView:
        return view(extractions.poll(extraction_id, api.token))

    @api.delete(
        EXTRACTION,
        summary="Stop it, and delete its transcript and casts",
        tags=TAGS,
        security=BEARER,
        status_code=HTTPStatus.NO_CONTENT,
    )
    def delete_extraction(extraction_id: str) -> Response[None]:
        extractions.delete(extractions.open(extraction_id, api.token).id)
        return Response(HTTPStatus.NO_CONTENT)

    _mount_review(api, extractions)


def _mount_review(api: Api, extractions: Extractions) -> None:
    def opened(extraction_id: str) -> Extraction:
        return extractions.open(extraction_id, api.token)

    @api.get(f"{CAST}/lines", summary="Read the lines around a cast", tags=TAGS, security=BEARER)
    def read_lines(
        extraction_id: str, cast_id: str, reach: Annotated[int, Query(ge=0, le=MOST_REACH)] = 3
    ) -> Lines:
        return Lines(lines=extractions.lines_around(opened(extraction_id), cast_id, reach))

    @api.put(f"{CAST}/correction", summary="Confirm, change or remove a cast", tags=TAGS, security=BEARER)
    def correct_cast(extraction_id: str, cast_id: str, body: Correction) -> Correction:
        extractions.correct(opened(extraction_id), cast_id, body)
        return body

    @api.get(f"{EXTRACTION}/casts", summary="Read the casts that were kept", tags=TAGS, security=BEARER)
    def read_kept_casts(extraction_id: str) -> KeptCasts:
        return KeptCasts(casts=extractions.kept_casts(opened(extraction_id)))

    @api.get(f"{EXTRACTION}/casts.csv", summary="Read the kept casts as CSV", tags=TAGS, security=BEARER)
    def read_casts(extraction_id: str) -> Response[str]:
        sheet = as_csv(extractions.kept_casts(opened(extraction_id)))
        headers = {"Content-Disposition": 'attachment; filename="casts.csv"'}
        return Response(HTTPStatus.OK, "text/csv; charset=utf-8", sheet.decode(), headers)
