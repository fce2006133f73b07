"""The user's data: it stays readable, stays in its folder, and survives kills, full disks and other writers."""

import errno
import os
import shutil
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from wordlathe.errors import InputError, MachineError
from wordlathe.lists import files
from wordlathe.solver import lists

VERSION_1 = Path(__file__).parent / "version1"
# Replaces a list, and kills itself at the nth call that writes, syncs, renames or deletes.
KILLED_IMPORT = """
import os, signal, sys
from wordlathe.lists import lists as stored
from wordlathe.solver import lists

left = int(sys.argv[1])

def step():
    global left
    if (left := left - 1) < 0:
        os.kill(os.getpid(), signal.SIGKILL)

def stepping(call):
    return lambda *args: (step(), call(*args), step())[1]

def pieces(*args, whole=stored.written):
    for piece in whole(*args):
        yield piece
        step()

os.fsync, os.replace, stored.written = stepping(os.fsync), stepping(os.replace), pieces
lists.import_bytes("mine", b"".join(b"new%d\\n" % n for n in range(5000)), replace=True)
"""


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("WORDLATHE_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


def scores(name):
    return {row["text"]: row["score"] for row in lists.show_list(name).rows()}


def test_version_1_opens(home):
    shutil.copytree(VERSION_1, home / "data")
    shown = lists.show_list("soft cheeses")
    assert shown.rows() == [
        {"text": "Brie", "score": 70, "sounds": ["B R IY1"]},
        {"text": "Époisses", "score": 22.5, "comment": "washed in brandy"},
        {"text": "quark", "score": None},
        {"text": "Stinking Bishop", "score": None},
    ]
    assert (shown.info.extends, shown.info.source.licence, shown.info.source.date) == ("cheese", "CC0", "2026-12-25")
    [query] = lists.saved_queries()
    assert (query.name, query.text, query.options) == ("Cheese anagrams", "a: cheese\nb: word\na ~ b", {"limit": 50})


def test_a_stored_file_can_be_imported_elsewhere():
    lists.import_file("copy", VERSION_1 / "lists" / "soft-cheeses.list")
    assert list(scores("copy")) == ["Brie", "Époisses", "quark", "Stinking Bishop"]


@pytest.mark.parametrize(
    ("old", "new", "cause"), [('"version": 1', '"version": 2', "newer"), ('"name"', "", "damaged")]
)
def test_a_list_that_cannot_be_read_is_reported_and_never_overwritten(old, new, cause):
    lists.import_bytes("good", b"pea")
    lists.import_bytes("mine", b"yam")
    path = lists.list_file("mine")
    path.write_text(content := path.read_text().replace(old, new))
    for job in (lambda: lists.add_entries("mine", ["fig"]), lambda: lists.import_bytes("mine", b"fig", replace=True)):
        with pytest.raises(InputError, match=cause):
            job()
    problems = []
    assert [info.name for info in lists.all_lists(problems)] == ["good"] and cause in problems[0]
    assert path.read_text() == content
    lists.remove_list("mine")
    assert not path.exists()


@pytest.mark.parametrize(
    "name", ["../out", "/tmp/out", "a/b", "a\\b", "..", ".lock", "", "a\0", "C:x", "x" * 61, "\x1b[m"]
)
def test_a_name_cannot_reach_outside_the_folder(name, tmp_path):
    jobs = [lists.show_list, lists.remove_list, lists.remove_query, lists.list_file]
    for job in [*jobs, lambda name: lists.import_bytes(name, b"yam"), lambda name: lists.save_query(name, "a: word")]:
        with pytest.raises(InputError, match="cannot be a name"):
            job(name)
    assert not list(tmp_path.iterdir())


def test_names_ignore_case_and_punctuation_and_avoid_devices():
    lists.import_bytes("Café Words", b"latte")
    assert lists.list_file("cafe_words").name == "cafe-words.list"
    assert files.file_name("CON", ".list") == "con_.list"


def test_replacing_needs_consent_and_a_bad_file_changes_nothing():
    lists.import_bytes("mine", b"yam")
    with pytest.raises(InputError, match="--replace"):
        lists.import_bytes("MINE", b"pea")
    with pytest.raises(InputError, match="binary"):
        lists.import_bytes("mine", bytes(range(256)), replace=True)
    assert scores("mine") == {"yam": None}


def test_edits_outlast_a_new_copy_of_the_source_and_can_be_undone(tmp_path):
    (source := tmp_path / "words.csv").write_text("a,b,n\nx,ICECREAM,50\nx,yam,40\nx,pea,30\n")
    lists.import_file("mine", source, lists.Choices(column="b", score_column="n"))
    lists.rescore_entries("mine", ["ice cream"], 90)
    lists.hide_entries("mine", ["YAM"])
    lists.add_entries("mine", ["fig"], 10)
    lists.rescore_entries("mine", ["fig"], 15)
    source.write_text("a,b,n\nx,ICECREAM,55\nx,yam,45\nx,nut,35\n")
    assert lists.reimport("mine").info.size == 3
    assert scores("mine") == {"ICECREAM": 90, "nut": 35, "fig": 15}
    lists.reset_entries("mine", ["yam"])
    assert scores("mine") == {"ICECREAM": 90, "yam": 45, "nut": 35, "fig": 15}
    lists.reset_entries("mine")
    assert scores("mine") == {"ICECREAM": 55, "yam": 45, "nut": 35}


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGKILL")
def test_a_kill_at_any_step_leaves_the_old_list_or_the_new(home):
    from wordlathe.lists.wordlist import open_word_list

    sizes = []
    for step in range(50):
        lists.import_bytes("mine", b"old1\nold2\n", replace=True)
        status = subprocess.run([sys.executable, "-c", KILLED_IMPORT, str(step)], check=False).returncode
        sizes.append(len(scores("mine")))
        assert len(open_word_list("mine")) == lists.all_lists()[0].size == sizes[-1]
        if status != -signal.SIGKILL:
            break
    assert status == 0 and sizes == sorted(sizes) and set(sizes[:-1]) == {2, 5000}
    assert sorted(os.listdir(home / "data" / "lists")) in ([".lock", "mine.list"], ["mine.list"])


def test_a_full_disk_is_named_and_leaves_the_old_list(monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    lists.import_bytes("mine", b"yam")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(MachineError, match="disk is full"):
        lists.import_bytes("mine", b"pea", replace=True)
    assert scores("mine") == {"yam": None}


def test_writers_at_the_same_time_lose_no_edit():
    words = [f"word{number}" for number in range(8)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda word: lists.add_entries("mine", [word]), words))
    assert sorted(scores("mine")) == words


def test_the_cache_can_be_deleted(home):
    from wordlathe.lists.wordlist import open_word_list

    lists.import_bytes("mine", b"yam\npea\n")
    shutil.rmtree(home / "cache")
    assert len(open_word_list("mine")) == 2


def test_queries_are_saved_replaced_and_removed(home):
    lists.save_query("Sunday", "a: fruit")
    with pytest.raises(InputError, match="already"):
        lists.save_query("sunday", "c.t", "match")
    lists.save_query("sunday", "c.t", "match", {"dialect": "qat"}, replace=True)
    (home / "data" / "queries" / "torn.json").write_text("{")
    sunday, torn = lists.saved_queries()
    assert (sunday.text, sunday.kind, sunday.options) == ("c.t", "match", {"dialect": "qat"})
    assert "damaged" in torn.problem
    lists.remove_query("SUNDAY")
    assert lists.saved_queries() == [torn]
