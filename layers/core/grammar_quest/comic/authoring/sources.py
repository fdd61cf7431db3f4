"""Where a manifest and its files are read from: a folder, or a zip archive that is never unpacked."""

import posixpath
import stat
import zlib
from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from io import BytesIO
from pathlib import Path, PureWindowsPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from grammar_quest.common.errors import InvalidError, NotFoundError, TooLargeError

MANIFEST = "quest.yaml"
MOST_ARCHIVE_BYTES = 4_000_000
"""In base64 this still fits the 6 MB that Lambda accepts."""
MOST_UNPACKED_BYTES = 20_000_000
MOST_FILES = 1000


class Source(ABC):
    """A quest's files, by their paths from the manifest's folder."""

    def __init__(self, manifest: str) -> None:
        self.manifest = manifest
        self._read: dict[str, bytes] = {}

    @abstractmethod
    def label(self, name: str) -> str:
        """What a message calls the file."""

    @abstractmethod
    def _names_in(self, folder: str) -> list[str]: ...

    @abstractmethod
    def _bytes(self, name: str, at_most: int) -> bytes: ...

    def translations(self) -> list[str]:
        return sorted(name for name in self._names_in("translations") if _is_yaml(name))

    def read(self, written: str) -> bytes:
        if _escapes(written):
            raise InvalidError("outside-folder", f"`{written}` is outside the quest's folder.")
        name = _tidy(written)
        if name not in self._read:
            if name not in self._names_in(posixpath.dirname(name)):
                raise NotFoundError("no-such-file", f"There is no file `{written}`. Capital letters matter.")
            room = MOST_UNPACKED_BYTES - sum(map(len, self._read.values()))
            data = self._bytes(name, room + 1)
            if len(data) > room:
                raise TooLargeError("too-large", f"With `{written}`, {_too_much(MOST_UNPACKED_BYTES)}")
            self._read[name] = data
        return self._read[name]

    def packed(self) -> bytes:
        """A zip archive of the files that have been read, and of nothing else that lies beside them."""
        buffer = BytesIO()
        with ZipFile(buffer, "w") as archive:
            for name, data in self._read.items():
                # A `ZipInfo` has no date, so the same files give the same archive.
                member = ZipInfo(MANIFEST if name == self.manifest else name)
                member.external_attr = (stat.S_IFREG | 0o644) << 16
                archive.writestr(member, data, ZIP_DEFLATED)
        if buffer.tell() > MOST_ARCHIVE_BYTES:
            raise TooLargeError("too-large", f"Even zipped, {_too_much(MOST_ARCHIVE_BYTES)}")
        return buffer.getvalue()


class Folder(Source):
    def __init__(self, manifest: Path) -> None:
        super().__init__(manifest.name)
        self._folder = manifest.parent

    def label(self, name: str) -> str:
        return str(self._folder / name)

    def _names_in(self, folder: str) -> list[str]:
        paths = (self._folder / folder).glob("*")
        return [posixpath.join(folder, path.name) for path in paths if path.is_file()]

    def _bytes(self, name: str, at_most: int) -> bytes:
        path = self._folder / name
        if name != self.manifest and not path.resolve().is_relative_to(self._folder.resolve()):
            raise InvalidError("outside-folder", f"`{name}` is a link that leads out of the quest's folder.")
        with path.open("rb") as file:
            return file.read(at_most)


class Archive(Source):
    def __init__(self, data: bytes, name: str) -> None:
        if len(data) > MOST_ARCHIVE_BYTES:
            raise TooLargeError("too-large", f"{name}: {_too_much(MOST_ARCHIVE_BYTES)}")
        try:
            self._zip = ZipFile(BytesIO(data))
        except (BadZipFile, ValueError, NotImplementedError):
            raise InvalidError("bad-archive", f"{name} is damaged, or not a zip archive.") from None
        _require_harmless(self._zip.infolist(), name)
        self._name = name
        self._members = {_tidy(info.filename): info for info in self._zip.infolist() if not info.is_dir()}
        self._root, manifest = posixpath.split(_manifest_among(self._members, name))
        super().__init__(manifest)

    def label(self, name: str) -> str:
        return posixpath.join(self._name, self._root, name)

    def _names_in(self, folder: str) -> list[str]:
        inside = posixpath.join(self._root, folder).rstrip("/")
        paths = map(posixpath.split, self._members)
        return [posixpath.join(folder, name) for parent, name in paths if parent == inside]

    def _bytes(self, name: str, at_most: int) -> bytes:
        try:
            with self._zip.open(self._members[posixpath.join(self._root, name)]) as member:
                return member.read(at_most)
        except (BadZipFile, EOFError, NotImplementedError, ValueError, zlib.error):
            raise InvalidError("bad-archive", f"`{name}` is damaged in {self._name}.") from None


class Files(Source):
    """Files that are held in memory."""

    def __init__(self, files: Mapping[str, bytes]) -> None:
        super().__init__(MANIFEST)
        self._files = files

    def label(self, name: str) -> str:
        return name

    def _names_in(self, folder: str) -> list[str]:
        return [name for name in self._files if posixpath.dirname(name) == folder]

    def _bytes(self, name: str, at_most: int) -> bytes:
        return self._files[name][:at_most]


def source_at(path: Path) -> Source:
    """The quest that a manifest, a folder or a zip archive holds."""
    if path.is_dir():
        return Folder(path / _manifest_among([file.name for file in path.iterdir()], str(path)))
    if not path.is_file():
        raise NotFoundError("no-such-file", f"There is no file or folder {path}.")
    if path.suffix.lower() != ".zip":
        return Folder(path)
    with path.open("rb") as file:
        return Archive(file.read(MOST_ARCHIVE_BYTES + 1), str(path))


def _manifest_among(names: Collection[str], place: str) -> str:
    documents = [name for name in names if _is_yaml(name) and "translations" not in name.split("/")[-2:-1]]
    named = [name for name in documents if posixpath.basename(name) == MANIFEST]
    match named or documents:
        case [manifest]:
            return manifest
        case []:
            raise InvalidError("no-manifest", f"{place} holds no {MANIFEST}.")
        case several:
            shown = ", ".join(sorted(several)[:5])
            raise InvalidError("no-manifest", f"{place} should hold one {MANIFEST}, but has {shown}.")


def _require_harmless(members: list[ZipInfo], archive: str) -> None:
    if len(members) > MOST_FILES:
        raise TooLargeError("too-large", f"{archive} holds more than {MOST_FILES:,} files.")
    if sum(member.file_size for member in members) > MOST_UNPACKED_BYTES:
        raise TooLargeError("too-large", f"{archive}: unpacked, {_too_much(MOST_UNPACKED_BYTES)}")
    for member in members:
        if _escapes(member.filename):
            cause = "escapes the archive's folder"
        elif stat.S_ISLNK(member.external_attr >> 16):
            cause = "is a link, not a file"
        elif member.flag_bits & 1:
            cause = "needs a password"
        elif member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            cause = "is not compressed in the usual way (deflate)"
        else:
            continue
        raise InvalidError("bad-archive", f"{archive}: `{member.filename[:100]}` {cause}.")


def _escapes(name: str) -> bool:
    return bool(PureWindowsPath(name).anchor) or _tidy(name).split("/")[0] == ".."


def _tidy(name: str) -> str:
    return posixpath.normpath(name.replace("\\", "/"))


def _is_yaml(name: str) -> bool:
    """Leaves out the hidden twins that macOS adds, such as `._quest.yaml`."""
    return name.lower().endswith((".yaml", ".yml")) and not posixpath.basename(name).startswith(".")


def _too_much(limit: int) -> str:
    return f"the quest comes to more than {limit // 1_000_000} MB. Use fewer or smaller pictures."
