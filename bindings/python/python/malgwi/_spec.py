"""A spec together with the files that it was made from, which is what makes a parser pickle."""

import os
from collections.abc import Callable, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any, Self

from . import _native
from ._results import ParamTypes

_PICKLE_VERSION = 1


class Spec:
    def __init__(self, name: str, source: bytes, open_file: Callable[[str], bytes], encoding: str | None) -> None:
        files: dict[str, bytes] = {}

        def keep(file: str) -> bytes:
            return files.setdefault(file, open_file(file))

        self.name = name
        self.core = _native.Parser(name, source, keep, encoding)
        self._pickled = (_PICKLE_VERSION, name, source, tuple(files.items()), encoding)
        types: dict[str, dict[str, str]] = {}
        for command, param, kind in self.core.param_types():
            types.setdefault(command, {})[param] = kind
        self.types: ParamTypes = types

    @classmethod
    def from_path(cls, path: str | os.PathLike[str], encoding: str | None) -> Self:
        file = Path(path)
        name = os.fsencode(file).decode(errors="replace")
        return cls(name, _read(file), lambda lexicon: _read(file.parent / lexicon), encoding)

    @classmethod
    def from_text(cls, source: str | bytes, files: Mapping[str, str | bytes]) -> Self:
        def open_file(name: str) -> bytes:
            if name not in files:
                raise LookupError("it is not in `lexicon_files`")
            return _bytes(files[name])

        return cls("<spec>", _bytes(source), open_file, None)

    def __reduce__(self) -> tuple[Any, ...]:
        return restore, self._pickled


# A cluster unpickles the parser with every task, and each worker should compile it once.
@lru_cache(maxsize=8)
def restore(version: int, *contents: Any) -> Spec:
    """Pickles name this function, so it keeps its place."""
    if version != _PICKLE_VERSION:
        raise ValueError("this parser was pickled by a newer malgwi")
    name, source, files, encoding = contents
    return Spec(name, source, dict(files).__getitem__, encoding)


def _read(path: Path) -> bytes:
    """One byte past the limit at most: enough for the core to refuse the file."""
    with path.open("rb") as file:
        return file.read(_native.file_limit() + 1)


def _bytes(contents: str | bytes) -> bytes:
    if not isinstance(contents, str | bytes):
        raise TypeError(f"expected the text of a file, not {type(contents).__name__}; `Parser.from_path` takes a path")
    return contents.encode(errors="surrogatepass") if isinstance(contents, str) else contents
