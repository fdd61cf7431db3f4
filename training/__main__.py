"""python -m training CLEAN_TEXT"""

import gc
import pickle
from itertools import islice
from pathlib import Path
from random import Random
from typing import Annotated

import torch
import typer

from grammar_quest.language.embedded.reader import MODEL
from grammar_quest.language.lexicon import WORDLISTS
from training.export import export
from training.fitting import batches, fit, restore
from training.parsing import parse_corpus
from training.vocabulary import write_lexicon

_CALIBRATION_BATCHES = 8


def train(
    clean_text: Annotated[
        Path, typer.Argument(exists=True, help="A folder of .txt files, a sentence a line.")
    ],
    minutes: Annotated[float, typer.Option(help="How long to train.")] = 100,
    threads: int = 1,
    work: Annotated[Path, typer.Option(help="For the parsed text and the checkpoint.")] = Path(
        ".cache/training"
    ),
    wordnet: Annotated[Path, typer.Option(exists=True)] = Path("/usr/share/wordnet"),
    dictionaries: Annotated[Path, typer.Option(exists=True)] = Path("/usr/share/dict"),
) -> None:
    """Rebuild the analyzer's lexicon and model in place. A run that was stopped carries on."""
    torch.set_num_threads(threads)
    work.mkdir(parents=True, exist_ok=True)
    write_lexicon(clean_text, dictionaries, WORDLISTS)
    parsed, checkpoint = work / "corpus.pickle", work / "checkpoint.pt"
    if not parsed.exists():
        parsed.write_bytes(pickle.dumps(parse_corpus(clean_text, wordnet)))
    corpus = pickle.loads(parsed.read_bytes())
    gc.freeze()  # or every collection would walk through two million tokens
    fit(corpus, checkpoint, minutes)
    samples = (pieces for pieces, _ in islice(batches(corpus, Random(0)), _CALIBRATION_BATCHES))
    export(restore(checkpoint), samples, MODEL)


if __name__ == "__main__":
    typer.run(train)
