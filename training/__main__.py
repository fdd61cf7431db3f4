"""python -m training COMMAND

Each command imports what it needs, so that none asks for another's libraries.
"""

import gc
import pickle
from pathlib import Path
from random import Random
from typing import Annotated

import torch
import typer

from grammar_quest.language.embedded.runtime import MODEL
from grammar_quest.language.lexicon import WORDLISTS
from training import sentences

_CALIBRATION_SENTENCES = 400
_WORK = Path(".cache/training")

CleanText = Annotated[Path, typer.Argument(exists=True, help="A folder of .txt files, a sentence a line.")]
Model = Annotated[Path, typer.Option(exists=True, help="The folder of the model's files.")]
Minutes = Annotated[float, typer.Option(help="How long to train.")]
Work = Annotated[Path, typer.Option(help="For the parsed text and the checkpoint. A stopped run carries on.")]

app = typer.Typer(add_completion=False)


@app.callback()
def prepare(threads: int = 1) -> None:
    """Rebuild the lexicon or one of the models, in place."""
    torch.set_num_threads(threads)
    torch.manual_seed(0)


@app.command()
def lexicon(
    clean_text: CleanText, dictionaries: Annotated[Path, typer.Option(exists=True)] = Path("/usr/share/dict")
) -> None:
    """Write the words, their frequencies and their forms."""
    from training.vocabulary import write_lexicon

    write_lexicon(clean_text, dictionaries, WORDLISTS)


@app.command()
def base(clean_text: CleanText, model: Model = MODEL) -> None:
    """Quantize DistilBERT afresh. The tagger and the parser must then be trained again."""
    from training.base import write_base

    clean = [sentence for _, sentence in sentences.read(clean_text, sentences.Share.TRAINING)]
    write_base(Random(0).choices(clean, k=_CALIBRATION_SENTENCES), model)


@app.command()
def tagger(
    clean_text: CleanText,
    messages: Annotated[Path, typer.Argument(exists=True, help="ErAConD, as lines of {text, references}.")],
    minutes: Minutes = 240,
    work: Work = _WORK,
    model: Model = MODEL,
    wordnet: Annotated[Path, typer.Option(exists=True)] = Path("/usr/share/wordnet"),
) -> None:
    """Train the tagger's adapter and heads."""
    from training.learners import corrected_messages, model_written, pairs
    from training.parsing import parse_corpus
    from training.tagger import train_tagger

    work.mkdir(parents=True, exist_ok=True)
    parsed = work / "corpus.pickle"
    if not parsed.exists():
        parsed.write_bytes(pickle.dumps(parse_corpus(clean_text, wordnet)))
    corpus = pickle.loads(parsed.read_bytes())
    learners = list(pairs([*corrected_messages(messages), *model_written()]))
    gc.freeze()  # or every collection would walk through two million tokens
    train_tagger(corpus, learners, model, work / "tagger.pt", minutes)


@app.command()
def parser(clean_text: CleanText, minutes: Minutes = 42, work: Work = _WORK, model: Model = MODEL) -> None:
    """Have the teacher parse the text, and train the parser's adapter and heads."""
    from training.parser import train_parser
    from training.treebank import Treebank

    work.mkdir(parents=True, exist_ok=True)
    treebank = Treebank(clean_text, work / "trees.jsonl")
    gc.freeze()
    train_parser(treebank, model, work / "parser.pt", minutes)


@app.command()
def entailment(model: Model = MODEL) -> None:
    """Export the entailment model, and compare it with the original."""
    from training.entailment import export_entailment

    export_entailment(model)


@app.command()
def judge(
    pictures: Annotated[Path, typer.Argument(exists=True, help="Labelled descriptions of cartoons.")],
) -> None:
    """Fit the weights by which a sentence is found to answer its panel."""
    from grammar_quest.language.embedded.models import LocalModels
    from training.judge import write_weights

    write_weights(pictures, LocalModels())


if __name__ == "__main__":
    app()
