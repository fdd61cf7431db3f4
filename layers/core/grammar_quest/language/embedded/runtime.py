"""The only door to onnxruntime, which must find its telemetry turned off before it is imported."""

import os
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

# Its own call to disable telemetry comes too late: the import has written a device id by then.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

from onnxruntime import InferenceSession, SessionOptions  # noqa: TID251

MODEL = Path(__file__).with_name("model")

Chances = NDArray[np.float32]


def open_session(graph: Path) -> InferenceSession:
    """Safe to share among threads. Each run keeps to the thread that asks for it."""
    options = SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    return InferenceSession(
        graph,
        options,
        ["CPUExecutionProvider"],
        disabled_optimizers=["SkipLayerNormFusion"],  # slower than its parts
    )
