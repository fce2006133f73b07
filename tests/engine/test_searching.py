"""Ranking, explaining, stopping and diagnosing."""

import threading
import tracemalloc

import pytest

from wordlathe.engine import Control, check_guess, collector, describe_plan, search, table
from wordlathe.engine.operators import join
from wordlathe.errors import InputError, QueryError
from wordlathe.language.parser import parse

FRUIT = "big, a, b: fruit; words(big) = 1; big[:-2] ~ a + b"
RHYME = "f: /f.../; s: /s.../; g: /g..../; f[-3:] = s[-3:] = g[-3:]; no_rhyme(f, s, g)"
DREAM = """nice: word(5) means "something pleasant"; bad: word(7) means "something unpleasant"
bad ~ nice + "ay"; contains(bad, "ay"); related(nice, bad)"""
LOOSE_DREAM = """a: entry(5) means "something that's generally pleasant"
b: word(7) means "unpleasant version of the five-letter thing"; a + "AY" ~ b; contains(b, "AY"); related(a, b)"""
HOPELESS = "a: word; b: word; c: word; d: word; e: word; longest a + b + c + d + e"


@pytest.fixture
def run(lexicon):
    return lambda text, limit=20, control=None: search(parse(text), lexicon, limit, control)


def terms(outcome):
    return [solution.terms for solution in outcome.solutions]


def test_symmetric_parts_come_once_with_their_working(run):
    outcome = run(FRUIT)
    assert terms(outcome)[0] == ("pomegranate", "mango", "pear")
    assert ("pomegranate", "pear", "mango") not in terms(outcome)
    assert outcome.solutions[0].explanation == "POMEGRANATE - TE = POMEGRANA, an anagram of MANGO + PEAR"
    drop = outcome.solutions[0].steps[0]
    assert (drop.operation, drop.before, drop.after, drop.marks) == ("drop", ("pomegranate",), "pomegrana", ((9, 11),))


def test_entries_with_the_same_letters_both_survive(run):
    assert {("lemon",), ("melon",)} <= set(terms(run('a: fruit; a ~ "nolem"')))


def test_familiarity_picks_among_triples_that_do_not_rhyme(run):
    best = run(RHYME).solutions[0]
    assert best.terms == ("foul", "soul", "ghoul")
    assert "FOUL /F AW1 L/, SOUL /S OW1 L/ and GHOUL /G UW1 L/" in best.explanation


@pytest.mark.parametrize("query", [DREAM, LOOSE_DREAM])
def test_meaning_decides_and_shows_its_chain(run, query):
    best = run(query).solutions[0]
    assert best.terms == ("dream", "daymare")
    assert "nightmare" in best.explanation
    assert sum(best.parts.values()) == pytest.approx(best.score, abs=0.01)


def test_three_words_make_an_anagram(run):
    found = terms(run('a, b, c: color; a + b + c ~ "green blue red"', None))
    assert found.count(("green", "blue", "red")) == 1


@pytest.mark.parametrize(
    "condition", ['starts(a, "hotd")', "a in /h.td.g/", 'a[:4] = "hotd"', 'ends(a, "otdog")', r"a in /\/dghoot/"]
)
def test_a_composed_phrase_with_a_known_edge_does_not_try_every_pair(lexicon, run, condition):
    text = f"a: composed(2); {condition}"
    assert max(line.rows for line in describe_plan(parse(text), lexicon)) < 1e6
    assert terms(run(text))[0] == ("hot dog",)


@pytest.mark.parametrize(("outer", "inner"), [("animal", "food"), ("country", "word")])
def test_one_entry_inside_another_is_found_without_every_split(lexicon, outer, inner):
    query = parse(f"a: {outer}; b: {inner}; c: entry; insert(a, inside, b) = c")
    assert not any(line.text.startswith("split") for line in describe_plan(query, lexicon))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('a: country; b: word; capital(a) ~ b; b = "mail"', ("Peru", "mail", "Lima")),
        ('a: ["Boise"]; abbreviation(state(a))[0] = "i"', ("Boise", "Idaho", "ID")),
        ('a: ["big"]; let t = synonym(a); t ~ "regal"', ("big", "large")),
        ('a: ["William"]; reverse(nickname(a)) = "llib"; nickname(a) = "will"', ("William", "Bill", "Will")),
        ('a: ["Peru"]; b: city; capital(a) = b', ("Peru", "Lima")),
        ('a: ["Peru"]; capital(a) = "Quito" or len(a) = 4', ("Peru",)),
        ('a: ["Peru"]; capital(a) != "Quito"', ("Peru",)),
        ('a: ["Peru"]; capital(a) ~ "mail"; show a', ("Peru",)),
    ],
)
def test_the_entries_that_links_led_to_are_terms(run, text, expected):
    assert terms(run(text))[0] == expected


def test_punctuation_that_may_be_a_blank_gets_a_note(run):
    assert '"retain" + any' in run('a: word; a ~ "retain?"').notes[0]
    for text, found in (("Who?", "how"), ("M*A*S*H", "sham"), ("*NSYNC", "syncn"), ("who is it?", "itwhois")):
        outcome = run(f'a: ["{found}"]; a ~ "{text}"')
        assert terms(outcome) == [(found,)] and bool(outcome.notes) == (text == "*NSYNC")


def test_every_with_a_position_gets_a_note(run):
    assert "x[1::2]" in run('a: planet; take(a, every(2nd)) = "a"').notes[0]


def test_the_working_says_which_word_it_took(run):
    assert "the 2nd word of" in run('a: ["rock and roll"]; word(a, 2nd) = "and"').solutions[0].explanation


def test_words_share_free_spans(run):
    query = 'x, y: letters; a, b, c: word; a = x + "time"; b = y + "time"; c = x + y'
    assert ("nighttime", "lifetime", "nightlife") in terms(run(query, None))


def test_an_exact_sound_ranks_above_a_near_one(run):
    exact, near = (run(f'a: ["cot"]; sound(a) = phones("K {vowel} T")').solutions[0] for vowel in ("AA", "AO"))
    assert near.score < exact.score
    assert not run('a: ["cot"]; sound(a) = phones("K IY T")').solutions


def test_a_missing_pronunciation_is_unknown_also_under_not(run):
    assert terms(run('a: ["qzxqz", "dog"]; not rhymes(a, "cat")')) == [("dog",)]


def test_a_rearrangement_that_moves_nothing_ranks_lower(run):
    outcome = run('a: ["star"]; b: ["stare", "tears"]; b ~ a + "e"')
    assert terms(outcome) == [("star", "tears"), ("star", "stare")]
    assert outcome.solutions[1].parts["trivial"] < 0


def test_inflections_of_a_solution_are_its_variants(run):
    (solution,) = run('a: ["cat", "cats"]; b: ["act", "acts"]; a ~ b').solutions
    assert {solution.terms, *solution.variants} == {("cat", "act"), ("cats", "acts")}


def test_a_relation_falls_back_on_relatedness_and_ranks_lower(run):
    assert terms(run('a: ["large", "elephant", "pencil"]; synonyms(a, "big")'))[0] == ("large",)
    assert len(run('a: ["large", "elephant", "pencil"]; synonyms(a, "big")').solutions) == 3


def test_a_composed_phrase_comes_in_its_natural_order(run):
    outcome = run('a: composed(2); word(a, any) = "chicken"; word(a, any) = "roast"')
    assert terms(outcome)[0] == ("roast chicken",) and outcome.complete


def test_members_of_a_category_stand_in_a_row(run):
    assert set(terms(run('a: composed(1..3) & ["ab", "a", "b"]; a = "aba"; show a'))) == {("ab a",), ("a b a",)}


@pytest.mark.parametrize(
    "query", ["a, b: word(4); replace(a, 2nd, any) = b", 'a, b: word(4) means "a fish"; a[1:] = b[1:]']
)
def test_pruning_keeps_the_best(run, query):
    everything, best = run(query, None), run(query, 15)
    assert [s.score for s in best.solutions] == pytest.approx([s.score for s in everything.solutions[:15]], abs=0.01)
    assert everything.complete and not best.complete


def test_a_limit_that_leaves_nothing_out_is_complete(run):
    assert run('a: ["ant", "bee"]', 2).complete
    assert not run('a: ["ant", "bee"]', 1).complete


def test_a_hopeless_search_returns_its_best_so_far(run):
    reports, partials = [], []
    outcome = run(HOPELESS, control=Control(1.0, progress=reports.append, partial=partials.append))
    assert (outcome.stopped, outcome.complete, len(outcome.solutions)) == ("timeout", False, 20)
    assert reports and all(0 <= report.fraction <= 1 for report in reports) and reports[-1].word
    assert partials


def test_cancelling_keeps_what_was_found(run):
    cancel = threading.Event()
    outcome = run(HOPELESS, control=Control(60, cancel, partial=lambda _: cancel.set()))
    assert outcome.stopped == "cancelled" and outcome.solutions


def test_too_many_results_end_the_search(lexicon, monkeypatch):
    monkeypatch.setattr(collector, "MAX_RESULTS", 5000)
    outcome = search(parse("a: fruit; b: bird"), lexicon, None, explain=False)
    assert outcome.stopped == "memory" and outcome.solutions and not outcome.complete


def test_too_large_an_index_ends_the_search(run, monkeypatch):
    monkeypatch.setattr(join, "_MAX_SIDE_BYTES", 100)
    assert run("a: fruit; b: bird; a[1:] = b[1:]").stopped == "memory"


@pytest.mark.parametrize(
    ("query", "culprit"),
    [
        ('a: fruit; b: color; a = b; starts(a + b, "zzz")', 'starts(a + b, "zzz")'),
        ("a: planet; len(a) = 30", "len(a) = 30"),
        ('a: planet; contains(a, "q")', 'contains(a, "q")'),
        ("a, b: planet; a ~ b", "a ~ b"),
    ],
)
def test_an_empty_search_names_what_removed_the_last_candidates(run, query, culprit):
    outcome = run(query)
    assert outcome.complete and not outcome.solutions
    assert f"`{culprit}`" in outcome.notes[0]


def test_an_unknown_category_is_pointed_at_with_near_ones(run):
    with pytest.raises(QueryError, match="fruit") as raised:
        run("a: word\nb: frooit")
    assert (raised.value.line, raised.value.column) == (2, 4)


def test_free_letters_that_nothing_limits_are_an_error(run):
    with pytest.raises(InputError, match="Nothing pins down"):
        run("a: planet; x: letters; contains(x, a)")


def test_the_plan_joins_and_does_not_cross(lexicon):
    steps = [line.text.split()[0] for line in describe_plan(parse(FRUIT), lexicon)]
    assert (steps.count("scan"), steps.count("subtract"), steps.count("join")) == (1, 1, 1)


def test_a_guess_is_checked_statement_by_statement(lexicon):
    def verdicts(query, **guess):
        return {verdict.statement: verdict.holds for verdict in check_guess(parse(query), lexicon, guess)}

    assert all(verdicts(DREAM, nice="dream", bad="DAYMARE").values())
    wrong = verdicts(FRUIT, big="pomegranate", a="mango", b="reap")
    assert [statement for statement, holds in wrong.items() if not holds] == ["b: fruit"]
    assert verdicts(FRUIT, big="pomegranate")["big[:-2] ~ a + b"]
    assert verdicts(FRUIT, big="banana")["big[:-2] ~ a + b"] is False
    assert verdicts(RHYME, f="fqzx", s="sqzx", g="ggqzx")["no_rhyme(f, s, g)"] is None
    with pytest.raises(InputError, match="no variable 'bigg'"):
        verdicts(FRUIT, bigg="apple")


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("longest {0}; shortest {1}", ("Jupiter", "Mars")),
        ('starts({0}, "m"); prefer starts({1}, "m")', ("Mars", "Jupiter")),
    ],
)
def test_variables_in_different_roles_are_not_taken_for_mirror_images(run, query, expected):
    declared = 'a, b: ["Mars", "Jupiter"]; '
    assert terms(run(declared + query.format("a", "b")))[0] == expected
    assert terms(run(declared + query.format("b", "a")))[0] == expected[::-1]


def test_a_variable_after_in_is_an_error_unless_it_names_a_category(run):
    with pytest.raises(QueryError, match=r"contains\(b, x\)"):
        run("a: fruit; b: word; a in b")
    assert ("orange",) in terms(run("color: fruit; color in color"))


def test_an_empty_search_names_a_text_that_has_no_pronunciation(run):
    assert '"zzqat" has only a guessed pronunciation' in run('a: planet; rhymes(a, "zzqat")').notes[0]
    assert "pronunciation" not in run('a: planet; rhymes(a, "cat")').notes[0]


def test_a_remainder_that_must_spell_a_word_gets_a_warning(run):
    assert "alphabetical order" in run('a: planet; b: word; a - "e" = b').notes[-1]
    assert not run('a: planet; b: word; a - "e" ~ b').notes


def test_synonyms_do_not_stand_in_for_opposites(run):
    found = terms(run('a: ["big"]; b: ["large", "size", "small"]; antonyms(a, b)'))
    assert [b for _, b in found] == ["small", "size", "large"]


def test_a_spoonerism_that_changes_nothing_is_trivial(run):
    best = run('a: ["big"]; b: ["bad", "dad"]; c, d: word; spoonerize(a, b) = sound(c) + sound(d); len(c) = 3')
    assert terms(best)[0] == ("big", "dad", "dig", "bad")
    idle = run('a: ["big"]; b: ["bad"]; c: ["bigg"]; spoonerize(a, b) = sound("big" + "bad")')
    assert idle.solutions[0].parts["trivial"] < 0


def test_the_working_leaves_out_bare_comparisons_of_numbers(run):
    working = run('a: ["area"]; 3 < len(a) < 5; syllables(a) >= 3').solutions[0].explanation
    assert working.endswith("= 3") and "<" not in working and ">" not in working


def test_a_guess_need_not_meet_a_preference_but_needs_real_categories(lexicon):
    query = parse('a: fruit; b: planet; prefer len(a) = 4; prefer b = "mars"; b = "venus"')
    assert all(verdict.holds for verdict in check_guess(query, lexicon, {"a": "lemon"}))
    with pytest.raises(QueryError, match="no category"):
        check_guess(parse("a: frooit"), lexicon, {"a": "lemon"})


def test_a_relation_inside_an_or_has_no_fallback(run):
    found = terms(run('a: ["big"]; b: ["large", "gib", "pear"]; synonyms(a, b) or a ~ b'))
    assert {b for _, b in found} == {"large", "gib"}


@pytest.mark.parametrize(
    "query",
    [
        'a: pet; contains("the crowd watched a scattered parade", a)',
        'a: planet; b: color; fits(b, a + "quick brown fox")',
        'a: planet; insert(a, any, "and a longer text") ~ reverse(a) + "text and a longer"',
        'a: ["crimson", "azure"]; synonym(synonym(a)) = "red"',
    ],
)
def test_values_taken_in_small_portions_give_the_same_results(run, monkeypatch, query):
    whole = run(query, None)
    monkeypatch.setattr(table, "_MOST_CELLS", 200)
    assert whole.solutions and sorted(terms(run(query, None))) == sorted(terms(whole))


def test_a_long_text_is_not_copied_for_all_its_spans_at_once(run):
    tracemalloc.start()
    outcome = run(f'a: word(5..9); contains("{"qzx" * 1500}venus", a)', 1)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert terms(outcome)[0][0].lower() == "venus" and peak < 100e6


@pytest.mark.parametrize(
    ("domain", "expected"),
    [
        ("zorbs & fruit", {"LEMON"}),
        ("fruit & zorbs", {"lemon"}),
        ("zorbs & !fruit", {"ZORB"}),
        ("fruit & /.e.on/ & !zorbs", {"melon"}),
    ],
)
def test_a_list_of_ones_own_meets_a_category_by_its_letters(lexicon, domain, expected):
    with_list, _ = lexicon.with_entries(["LEMON", "ZORB"], "zorbs")
    assert {term for (term,) in terms(search(parse(f"a: {domain}"), with_list))} == expected


def test_more_parts_than_an_operation_can_have_name_the_limit(run):
    with pytest.raises(QueryError, match="'or' has 65 parts; the limit is 64"):
        run("a: word; " + " or ".join(f"len(a) = {length}" for length in range(65)))


def test_many_rows_name_their_free_letters_as_few_rows_do(lexicon):
    query = parse("a: word(4); x, y: letters; a = x + y; show a, x")
    rows = search(query, lexicon, 2000, explain=False).solutions
    assert len(rows) == 2000
    assert all(row.explanation == "x = {x}, y = {y}".format(**row.bindings) for row in rows)
