"""A seeded run of faults during a class's lessons. It exits with 1 if anything was lost, doubled or stuck.

python -m benchmarks.faults [--kills 200] [--seed 1] [--database sqlite|postgresql] [--disk FOLDER]

FOLDER is on a small file system of its own, such as a tmpfs, which the run fills. Without one, the server is
given a file size limit of zero instead. Linux only.
"""

import argparse
import shutil
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from benchmarks.faults.run import run
from tests.support.postgres import Postgres

SMALL_DISK_BYTES = 2e9


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--database", choices=["sqlite", "postgresql"], default="postgresql")
    parser.add_argument("--disk", type=Path)
    parser.add_argument("--log", type=Path, help="a file for the server's log")
    options = parser.parse_args()
    if options.disk and shutil.disk_usage(options.disk).total > SMALL_DISK_BYTES:
        parser.error("--disk will be filled, so it must be a file system of its own, under 2 GB")
    with ExitStack() as stack:
        postgres = stack.enter_context(Postgres(durable=True)) if options.database == "postgresql" else None
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(dir=options.disk)))
        broken = run(
            folder,
            kills=options.kills,
            seed=options.seed,
            postgres=postgres,
            disk=options.disk,
            log=options.log,
        )
    print("\n".join(broken) or "Nothing was lost, doubled or stuck.")
    sys.exit(bool(broken))


if __name__ == "__main__":
    main()
