"""From a scene to figures in boxes. It is geometry alone, and makes no pixels."""
