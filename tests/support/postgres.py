"""A private PostgreSQL with pgvector, installed from conda-forge on first use."""

import os
import shutil
import socket
import subprocess
import tempfile
import uuid
from pathlib import Path

import psycopg

from tests.support.conda import install_packages

PACKAGES = ["postgresql 18.*", "pgvector 0.8.*"]
# Outside the checkout, because the server may have to run as another user.
PREFIX = Path(tempfile.gettempdir(), "grammar-quest-postgresql-18")
THROWAWAY = ["fsync=off", "full_page_writes=off", "autovacuum=off"]


def install():
    if not (PREFIX / "installed").exists():
        install_packages(PREFIX, *PACKAGES)
        (PREFIX / "installed").touch()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Postgres:
    def __init__(self, *, durable=False):
        install()
        self.port = free_port()
        self._durable = durable
        self._folder = Path(tempfile.mkdtemp(prefix="grammar-quest-pg-"))
        self._user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)

    def __enter__(self):
        self._run(
            "initdb", "--username=postgres", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync"
        )
        self.start()
        return self

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self._folder, ignore_errors=True)

    def start(self):
        settings = ["unix_socket_directories=", *(() if self._durable else THROWAWAY)]
        options = f"-p {self.port} -h 127.0.0.1 -c {' -c '.join(settings)}"
        self._run("pg_ctl", "start", "--wait", "--log", self._folder / "log", "-o", options)

    def crash(self):
        self._run("pg_ctl", "stop", "--mode=immediate")

    def new_database(self, like="template1"):
        """The URL of an empty database, or of a copy of the one at the URL `like`."""
        name = f"test_{uuid.uuid4().hex}"
        self._execute(f"CREATE DATABASE {name} TEMPLATE {like.rpartition('/')[2]}")
        return self._url(name)

    def drop(self, url):
        """Ten times as quick now as after its files have reached the disk."""
        self._execute(f"DROP DATABASE {url.rpartition('/')[2]} WITH (FORCE)")

    def _execute(self, statement):
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(statement)

    def _url(self, name):
        return f"postgresql://postgres@127.0.0.1:{self.port}/{name}"

    def _run(self, program, *arguments):
        command = [PREFIX / "bin" / program, *arguments, "-D", self._folder / "data"]
        subprocess.run(command, user=self._user, cwd=self._folder, check=True, stdout=subprocess.DEVNULL)


if __name__ == "__main__":
    install()
