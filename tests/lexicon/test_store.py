"""Whatever happens to a build or its file, the next start has a good store. The build here is a tiny stand-in."""

import errno
import os
import shutil
import subprocess
import sys
import threading
from types import SimpleNamespace

import numpy as np
import pytest

from wordlathe.errors import MachineError
from wordlathe.lexicon import folders, store
from wordlathe.lexicon.arrayfile import open_arrays, save_arrays


class TinyBuild:
    def __init__(self, folder):
        self.folder, self.file, self.runs = folder, folder / store.FILE_NAME, 0

    def __call__(self, progress):
        self.runs += 1
        return {"numbers": np.arange(1000)}

    def open(self, identity="one", progress=lambda stage, done: None):
        opened = store.open_or_build(self.folder, identity, self, progress)
        assert opened["numbers"].tolist() == list(range(1000))
        return opened


@pytest.fixture
def build(tmp_path):
    return TinyBuild(tmp_path / "lexicon")


def test_arrays_come_back_as_they_were_saved(tmp_path):
    arrays = {
        "empty": np.zeros((0, 3), np.float16),
        "odd size": np.array([True, False, True]),
        "transposed": np.arange(6, dtype=np.uint64).reshape(2, 3).T,
        "scalar": np.array(2.5),
    }
    save_arrays(tmp_path / "a", arrays, {"note": "é"})
    found = open_arrays(tmp_path / "a")
    assert found.label == {"note": "é"} and list(found) == list(arrays)
    for name, array in arrays.items():
        np.testing.assert_array_equal(found[name], array, strict=True)
        assert type(found[name]) is np.ndarray and not found[name].flags.writeable


def test_a_store_is_built_once_for_each_identity(build):
    build.open(), build.open()
    assert build.runs == 1
    build.open("two")
    assert build.runs == 2


def test_another_format_is_rebuilt_while_the_old_store_stays_readable(build, monkeypatch):
    old = build.open()
    monkeypatch.setattr(store, "FORMAT", store.FORMAT + 1)
    build.open()
    assert build.runs == 2 and old["numbers"][999] == 999


def flip(at):
    return lambda content: content[:at] + bytes([content[at] ^ 1]) + content[at + 1 :]


@pytest.mark.parametrize(
    "damage",
    [flip(0), flip(9), flip(30), flip(4000), lambda c: c[:-64], lambda c: c[:10], lambda c: b"", lambda c: c + b"x"],
    ids=["magic", "header size", "header", "body", "cut short", "cut in the lead", "emptied", "extended"],
)
def test_a_damaged_file_is_rebuilt(build, damage):
    build.open()
    build.file.write_bytes(damage(build.file.read_bytes()))
    build.open()
    assert build.runs == 2


def test_a_touched_but_sound_file_is_kept_and_sealed_again(build):
    build.open()
    sealed = build.file.stat().st_mtime
    build.file.touch()
    build.open()
    assert build.runs == 1 and build.file.stat().st_mtime == sealed


def test_an_interrupted_build_leaves_nothing_behind(build, monkeypatch):
    def interrupt(descriptor):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(os, "fsync", interrupt)
        build.open()
    assert {path.name for path in build.folder.iterdir()} <= {"build.lock"}
    build.open()


def test_a_process_that_dies_while_saving_does_not_block_the_next(build):
    script = (
        "import os, pathlib, sys, numpy; from wordlathe.lexicon import store; os.fsync = lambda _: os._exit(9); "
        "store.open_or_build(pathlib.Path(sys.argv[1]), 'one', lambda _: {'numbers': numpy.arange(5)}, print)"
    )
    assert subprocess.run([sys.executable, "-c", script, build.folder], capture_output=True).returncode == 9
    assert list(build.folder.glob("*.unfinished"))
    build.open()
    assert not list(build.folder.glob("*.unfinished"))


def test_a_second_builder_waits_and_uses_the_first_ones_store(build):
    building, waiting = threading.Event(), threading.Event()

    def slow(progress):
        building.set()
        waiting.wait(30)
        return build(progress)

    first = threading.Thread(target=store.open_or_build, args=(build.folder, "one", slow, lambda *_: None))
    first.start()
    building.wait(30)
    build.open(progress=lambda stage, done: stage.startswith("Waiting") and waiting.set())
    first.join()
    assert waiting.is_set() and build.runs == 1


def test_a_full_disk_is_reported_before_the_build(build, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=1000))
    with pytest.raises(MachineError, match=r"disk is full.*WORDLATHE_HOME"):
        build.open()
    assert build.runs == 0


@pytest.mark.parametrize(("code", "cause"), [(errno.ENOSPC, "disk is full"), (errno.EROFS, "read-only")])
def test_a_failed_save_names_its_cause_and_keeps_the_old_store(build, monkeypatch, code, cause):
    def fail(descriptor):
        raise OSError(code, os.strerror(code))

    build.open()
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(MachineError, match=cause):
        build.open("two")
    assert build.open().label["identity"] == "one"


def test_a_home_that_cannot_be_made_is_reported(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(MachineError, match="Set WORDLATHE_HOME"):
        TinyBuild(tmp_path / "file" / "lexicon").open()


def test_a_prebuilt_store_is_opened_as_it_is_and_never_rebuilt(build, monkeypatch):
    monkeypatch.setenv("WORDLATHE_STORE", str(build.folder))
    with pytest.raises(MachineError, match=r"WORDLATHE_STORE.*missing"):
        store.open_store()
    build.open("any data")
    assert store.open_store().label["identity"] == "any data"
    monkeypatch.setattr(store, "FORMAT", store.FORMAT + 1)
    with pytest.raises(MachineError, match="another version"):
        store.open_store()


def test_the_identity_follows_lists_code_and_data_packages_but_not_file_times(tmp_path, monkeypatch):
    package = tmp_path / "lexicon"
    (package / "knowledge").mkdir(parents=True)
    fruit, code = package / "knowledge" / "fruit.txt", package / "build.py"
    seen = []
    for path, content in ((fruit, "fig|1"), (fruit, "fig|2"), (code, "")):
        path.write_text(content)
        seen.append(store.identity(package))
    os.utime(fruit, (0, 0))
    assert store.identity(package) == seen[-1]
    (tmp_path / "cmudict-99.dist-info").mkdir()
    monkeypatch.syspath_prepend(tmp_path)
    assert len({*seen, store.identity(package)}) == 4


def test_the_users_data_is_apart_from_caches(tmp_path, monkeypatch):
    monkeypatch.setenv("WORDLATHE_HOME", str(tmp_path))
    assert (folders.data_folder(), folders.cache_folder()) == (tmp_path / "data", tmp_path / "cache")
    monkeypatch.delenv("WORDLATHE_HOME")
    assert not folders.data_folder().is_relative_to(folders.cache_folder())
