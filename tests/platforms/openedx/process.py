"""Open edX's LTI component, in a Python of its own that is installed on first use.

It is under the AGPL, so none of it is kept here or shares a process with the product.
"""

import shutil
import subprocess
import tempfile
import zlib
from contextlib import contextmanager
from pathlib import Path

from tests.support.conda import install_packages

PACKAGES = ["python 3.12.*", "pip"]
REQUIREMENTS = Path(__file__).with_name("requirements.txt")
PREFIX = Path(tempfile.gettempdir(), f"grammar-quest-openedx-{zlib.crc32(REQUIREMENTS.read_bytes()):x}")
PYTHON = [PREFIX / "bin" / "python", "-I"]


def install():
    if not (PREFIX / "installed").exists():
        shutil.rmtree(PREFIX, ignore_errors=True)
        install_packages(PREFIX, *PACKAGES)
        options = ["--quiet", "--no-deps", "--no-compile", "--root-user-action=ignore"]
        subprocess.run([*PYTHON, "-m", "pip", "install", *options, "--requirement", REQUIREMENTS], check=True)
        (PREFIX / "installed").touch()


@contextmanager
def open_edx(folder, *, login_url, launch_url, jwks_url):
    """The address of a course with one component, which is set up for the tool at these addresses."""
    install()
    command = [*PYTHON, Path(__file__).with_name("serve.py"), folder, login_url, launch_url, jwks_url]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        address = process.stdout.readline().strip()
        assert address, "Open edX's component did not start"
        yield address


if __name__ == "__main__":
    install()
