"""The user's data: it stays readable, stays in its folder, and survives kills, full disks and other writers."""

import errno
import json
import os
import shutil
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from pathlib import Path

import pytest

from wordlathe.errors import InputError, MachineError
from wordlathe.lists import files
from wordlathe.lists.listfile import Stored
from wordlathe.lists.wordlist import open_word_list
from wordlathe.solver import lists

RELEASED = Path(__file__).parent / "released"
VERSION_1 = Path(__file__).parent / "version1"
# Replaces or edits a list, and kills itself at the nth call that writes, syncs, renames or deletes.
# For each number that it is sent, a fork writes and is killed after that many steps. Starting anew each time is slow.
KILLED_WRITE = """
import os, signal, sys
from wordlathe.lists import lists as stored
from wordlathe.solver import lists

def step():
    global left
    if (left := left - 1) < 0:
        os.kill(os.getpid(), signal.SIGKILL)

def stepping(call):
    return lambda *args: (step(), call(*args), step())[1]

def write():
    if sys.argv[1] == "import":
        lists.import_bytes("mine", b"".join(b"new%d\\n" % n for n in range(5000)), replace=True)
    else:
        lists.add_entries("mine", ["new"])

write()
print("ready", flush=True)
os.fsync, os.replace, stored.header_text = stepping(os.fsync), stepping(os.replace), stepping(stored.header_text)
for left in map(int, sys.stdin):
    if not os.fork():
        write()
        os._exit(0)
    print(os.waitstatus_to_exitcode(os.wait()[1]), flush=True)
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


def test_what_the_first_release_stored_opens_whole_and_can_be_edited(home):
    """The files, and the JSON that it showed for them, are the output of version 0.1.0."""
    shutil.copytree(RELEASED / "data", home / "data")
    expected = json.loads((RELEASED / "shown.json").read_text("utf-8"))
    assert [asdict(query) for query in lists.saved_queries()] == expected["queries"]
    assert [info.name for info in lists.all_lists()] == list(expected["lists"])
    for name, shown in expected["lists"].items():
        assert json.loads(json.dumps(lists.show_list(name).to_dict())) == shown
        assert len(open_word_list(name)) == len(shown["entries"])
        lists.add_entries(name, ["zorp"])
        assert lists.show_list(name).rows() == [*shown["entries"], {"text": "zorp", "score": None}]


def test_a_list_that_is_cut_anywhere_is_noticed_and_kept():
    lists.import_bytes("mine", "yam;50\ncafé;40;a note\nfig;30\n".encode())
    lists.add_entries("mine", ["pea"])
    lists.hide_entries("mine", ["yam"])
    whole = (path := lists.list_file("mine")).read_bytes()
    for size in [0, 30, *range(whole.index(b"\n\n") - 2, len(whole))]:
        path.write_bytes(whole[:size])
        for job in (lists.show_list, open_word_list, lambda name: lists.add_entries(name, ["nut"])):
            with pytest.raises(InputError, match="cut short"):
                job("mine")
        assert path.read_bytes() == whole[:size]


def test_a_cut_list_says_how_to_recover_and_recovering_keeps_the_file():
    lists.import_bytes("mine", b"yam;50\npea;40\nfig;30\n")
    lists.add_entries("mine", ["nut"])
    with pytest.raises(InputError, match="needs no recovering"):
        lists.recover_list("mine")
    path, problems = lists.list_file("mine"), []
    path.write_bytes(cut := path.read_bytes().partition(b"0\nfig")[0])
    assert lists.all_lists(problems) == []
    assert "3 of its 4 entries" in problems[0] and 'lists recover "mine"' in problems[0]
    assert 'Check the last entry, "pea"' in "".join(lists.recover_list("mine").lines())
    assert scores("mine") == {"yam": 50, "pea": 4, "nut": None}
    assert [copy.read_bytes() for copy in path.parent.glob("*.damaged")] == [cut]


def test_a_list_that_was_added_to_in_an_editor_opens():
    lists.import_bytes("mine", b"yam\n")
    path = lists.list_file("mine")
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n") + b"pea\t5")
    lists.add_entries("mine", ["fig"])
    lists.hide_entries("mine", ["yam"])
    assert scores("mine") == {"pea": 5, "fig": None} and len(open_word_list("mine")) == 2


def test_an_edit_neither_reads_the_entries_nor_indexes_them_again(monkeypatch):
    lists.import_bytes("mine", b"yam;50\npea;40\n")
    monkeypatch.setattr(Stored, "readable", None)
    lists.hide_entries("mine", ["yam"])
    lists.rescore_entries("mine", ["pea"], 60)
    assert lists.add_entries("mine", ["fig"]).size == len(open_word_list("mine")) == 2


def test_an_index_is_never_written_over_one_that_may_be_mapped(home, monkeypatch):
    def as_on_windows(source, target, replace=os.replace):
        assert not (str(target).endswith(".arrays") and os.path.exists(target))
        replace(source, target)

    monkeypatch.setattr(os, "replace", as_on_windows)
    for content in (b"yam", b"pea\nfig"):
        lists.import_bytes("mine", content, replace=True)
        assert len(open_word_list("mine")) == len(content.split())
    assert len(list((home / "cache" / "lists").glob("*.arrays"))) == 1
    lists.remove_list("mine")
    assert not list((home / "cache" / "lists").iterdir())


def test_a_list_is_renamed_with_its_edits_and_over_no_other():
    lists.import_bytes("other", b"fig")
    lists.import_bytes("mine", b"yam")
    lists.add_entries("mine", ["pea"])
    with pytest.raises(InputError, match="already have"):
        lists.rename_list("mine", "Other")
    lists.rename_list("mine", "MINE")
    lists.rename_list("mine", "Ours")
    assert [info.name for info in lists.all_lists()] == ["other", "Ours"] and list(scores("ours")) == ["yam", "pea"]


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
@pytest.mark.parametrize(("job", "size"), [("import", 5000), ("edit", 3)])
def test_a_kill_at_any_step_leaves_the_old_list_or_the_new(home, job, size):
    sizes, command = [], [sys.executable, "-c", KILLED_WRITE, job]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as writer:
        assert writer.stdout.readline() == "ready\n"
        for step in range(50):
            shutil.rmtree(home, ignore_errors=True)
            lists.import_bytes("mine", b"old1\nold2\n")
            print(step, file=writer.stdin, flush=True)
            status = int(writer.stdout.readline())
            sizes.append(len(scores("mine")))
            assert len(open_word_list("mine")) == lists.all_lists()[0].size == sizes[-1]
            if status != -signal.SIGKILL:
                break
    assert status == 0 and sizes == sorted(sizes) and set(sizes[:-1]) == {2, size}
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
