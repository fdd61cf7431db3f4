"""One module for each suite. It has `suite(services)`, and its cases are in `evals/<name>/`."""
