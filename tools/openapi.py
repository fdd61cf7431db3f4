"""Prints the OpenAPI description, for `docs/openapi.json`."""

import json
import tempfile
from pathlib import Path

from grammar_quest.api.openapi import describe
from grammar_quest.settings import Settings
from grammar_quest.wiring.services import Services

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        print(json.dumps(describe(Services(Settings(data_dir=Path(folder))).api), indent=1))
