"""Programs from conda-forge. `python -m tests.support.conda FOLDER PACKAGE...` installs some."""

import asyncio
import sys


def install_packages(prefix, *packages):
    import rattler

    async def fetch():
        system = rattler.VirtualPackage.detect()
        records = await rattler.solve(["conda-forge"], packages, virtual_packages=system)
        await rattler.install(records, prefix, show_progress=False)

    asyncio.run(fetch())


if __name__ == "__main__":
    install_packages(*sys.argv[1:])
