"""Puts a finished kit in place, so that whatever happens the folder holds one whole kit.

The new kit is assembled in a hidden draft beside the folder, with links to the teacher's own files,
and the two change places in one step. Where the system cannot do that it takes two renames, and
`recover` undoes the first if the second never came.
"""

import errno
import filecmp
import os
import shutil
from collections.abc import Container, Iterator, Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path

from generator.kit.filesystem import exchange, explained, locked, write_durably
from generator.kit.manifest import MANIFEST, read_manifest


def publish(folder: Path, files: Mapping[str, bytes], reserved: Container[str] = ()) -> list[Path]:
    """Returns where the teacher's files went that had a name in `files` or `reserved`."""
    with explained(folder):
        real = folder.resolve()
        real.parent.mkdir(parents=True, exist_ok=True)
        with locked(_beside(real, "lock")):
            _clear_leftovers(real)
            was_inside = real.is_dir() and real.samefile(os.curdir)
            try:
                renamed = _assemble(real, files, reserved)
                _put_in_place(real)
                if was_inside:
                    with suppress(OSError):
                        _restore_working_folder(real)
            finally:
                with suppress(OSError):  # the next build tries again
                    _clear_leftovers(real)
    return [folder / name for name in renamed]


def recover(folder: Path) -> None:
    """Brings back a kit whose build was killed between two renames."""
    with suppress(OSError):
        real = folder.resolve()
        if not real.exists() and _beside(real, "old").is_dir():
            with locked(_beside(real, "lock")):
                _clear_leftovers(real)


def _beside(folder: Path, role: str) -> Path:
    return folder.with_name(f".{folder.name}.tenfold-{role}")


def _assemble(folder: Path, files: Mapping[str, bytes], reserved: Container[str]) -> list[Path]:
    if folder.exists() and not folder.is_dir():
        raise NotADirectoryError(errno.ENOTDIR, "a file has this name")
    if folder.exists() and not os.access(folder, os.W_OK):
        raise PermissionError(errno.EACCES, "the folder is read-only")
    draft = _beside(folder, "draft")
    draft.mkdir()
    for name, data in files.items():
        write_durably(draft / name, data)
    if not folder.exists():
        return []
    with suppress(OSError):
        shutil.copymode(folder, draft)
    return _carry_over(folder, draft, reserved)


def _carry_over(folder: Path, draft: Path, reserved: Container[str]) -> list[Path]:
    """Gives the draft every file that no build wrote."""
    written, renamed = read_manifest(folder), []

    def must_move(path: Path) -> bool:
        name = path.relative_to(folder)
        return name.as_posix() in reserved or os.path.lexists(draft / name)

    # Files that keep their names go first, so that none loses its name to one that is set aside.
    for path in sorted(_entries(folder), key=must_move):
        name = path.relative_to(folder)
        if blocked := next(
            (up for up in (name, *name.parents) if _blocks(folder, draft, up)), None
        ):
            raise IsADirectoryError(errno.EISDIR, f"a folder there is called {blocked}")
        if _is_folder(path):
            if not any(file.startswith(f"{name.as_posix()}/") for file in written.digests):
                (draft / name).mkdir(parents=True, exist_ok=True)
        elif name != Path(MANIFEST) and not written.wrote(folder, name.as_posix()):
            target = _place_for(path, draft / name, name.as_posix() in reserved)
            if target:
                _link(path, target)
            if target and target != draft / name:
                renamed.append(target.relative_to(draft))
    return renamed


def _blocks(folder: Path, draft: Path, name: Path) -> bool:
    return _is_folder(folder / name) and (draft / name).is_file()


def _put_in_place(folder: Path) -> None:
    draft, spare, old = (_beside(folder, role) for role in ("draft", "spare", "old"))
    if not folder.exists():
        draft.rename(folder)
        return
    # A draft is thrown away unread, so it must lose that name before it can hold the old kit.
    draft.rename(spare)
    if not exchange(spare, folder):
        folder.rename(old)
        spare.rename(folder)


def _restore_working_folder(folder: Path) -> None:
    """A shell that stands in the kit's folder would be left in a deleted one: swap it back in."""
    draft, spare, old = (_beside(folder, role) for role in ("draft", "spare", "old"))
    former = old if old.is_dir() else spare
    _empty_into(former, folder)
    former.rename(draft)
    shutil.copytree(folder, draft, symlinks=True, copy_function=_link, dirs_exist_ok=True)
    _put_in_place(folder)


def _clear_leftovers(folder: Path) -> None:
    draft, spare, old = (_beside(folder, role) for role in ("draft", "spare", "old"))
    if old.is_dir() and not folder.exists():
        old.rename(folder)
    if draft.is_dir():
        shutil.rmtree(draft)
    for leftover in (spare, old):
        if leftover.is_dir():
            _empty_into(leftover, folder)
            leftover.rmdir()


def _empty_into(leftover: Path, folder: Path) -> None:
    """Deletes only what a build wrote or the folder has too; a file saved meanwhile moves over."""
    written = read_manifest(leftover)
    for path in reversed(list(_entries(leftover))):
        name = path.relative_to(leftover)
        if _is_folder(path):
            path.rmdir()
        elif name != Path(MANIFEST):
            ours = written.wrote(leftover, name.as_posix())
            if not ours and (target := _place_for(path, folder / name)):
                target.parent.mkdir(parents=True, exist_ok=True)
                path.rename(target)
            else:
                path.unlink()
    (leftover / MANIFEST).unlink(missing_ok=True)


def _entries(folder: Path) -> Iterator[Path]:
    """Everything inside, each folder before its contents. Links are not followed."""
    for path in sorted(folder.iterdir()):
        yield path
        if _is_folder(path):
            yield from _entries(path)


def _is_folder(path: Path) -> bool:
    is_junction = bool(getattr(path.lstat(), "st_reparse_tag", 0) == 0xA0000003)
    return path.is_dir() and not path.is_symlink() and not is_junction


def names_aside(path: Path) -> Iterator[Path]:
    """`cards.yours.pdf`, `cards.yours-2.pdf` and so on."""
    marks = (f".yours-{number}" if number > 1 else ".yours" for number in count(1))
    return (path.with_name(f"{path.stem}{mark}{path.suffix}") for mark in marks)


def _place_for(path: Path, wanted: Path, reserved: bool = False) -> Path | None:
    """`wanted` if it is free, or else a name beside it. None if a copy is there already."""
    others = names_aside(wanted)
    taken = [wanted] if os.path.lexists(wanted) else []
    free = None if taken or reserved else wanted
    while os.path.lexists(aside := next(others)):
        taken.append(aside)
    return None if any(_alike(path, other) for other in taken) else free or aside


def _alike(one: Path, other: Path) -> bool:
    if os.path.samestat(one.lstat(), other.lstat()):
        return True
    if one.is_symlink() or other.is_symlink():
        return one.is_symlink() and other.is_symlink() and one.readlink() == other.readlink()
    return filecmp.cmp(one, other, shallow=False)


def _link(source: str | Path, target: str | Path) -> None:
    Path(target).parent.mkdir(parents=True, exist_ok=True)
    try:
        os.link(source, target, follow_symlinks=False)
    except (OSError, NotImplementedError):
        shutil.copy2(source, target, follow_symlinks=False)
