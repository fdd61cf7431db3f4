"""A report as one HTML file that needs nothing else, not even a script."""

import json
from base64 import b64encode
from collections.abc import Mapping
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from grammar_quest.evaluation.report import Report


def page(report: Report, pictures: Mapping[str, bytes]) -> str:
    """`pictures` holds WebP images by case id."""
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["pretty"] = lambda value: json.dumps(value, indent=2, ensure_ascii=False)
    environment.filters["percent"] = "{:.0%}".format
    return environment.get_template("page.html.j2").render(
        report=report,
        cases=sorted(report.cases, key=lambda case: case.status.points),
        pictures={key: b64encode(picture).decode() for key, picture in pictures.items()},
    )
