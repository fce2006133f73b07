"""The language reference, generated from the table of operations. Every example in it runs as a test."""

from inspect import cleandoc

from wordlathe.language.operations import OPERATIONS, TOPICS

# (form, meaning, an example that has results)
STATEMENTS = (
    ("a, b: DOMAIN", "Variables. Those declared together take different spellings.", "a, b: fruit; a ~ b"),
    ('a: DOMAIN means "clue"', "The same, ranked by how well each fits a clue.", 'a: word(3) means "a male sheep"'),
    ("CONDITION", "Must hold.", 'a: country; starts(a, "ice")'),
    ("let t = EXPRESSION", "Names one choice, for all its uses.", 'let t = drop("bread", any); t in word'),
    ("prefer CONDITION", "Ranks lower the results in which it fails.", "a: planet; prefer len(a) = 4"),
    (
        "longest x, shortest x",
        "Ranks by length, or by a number. One letter outweighs any difference in familiarity.",
        "a: planet; longest a",
    ),
    (
        "show a, b",
        "Chooses the terms. Every different row is then a result, and none is merged or marked as trivial.",
        "a, b: fruit; a ~ b; show a, b",
    ),
)
DOMAINS = (
    ('fruit, body_part, "U.S. city"', "A category, by name or description.", 'a: "famous actress of the past"'),
    ("entry, word, phrase, name", "Everything; one word; two words or more; capitalised.", 'a: phrase; a ~ "dog hot"'),
    (
        "common_word, noun, verb, adjective, adverb, plural, singular, past_tense",
        "Uncapitalised words, and parts of speech.",
        'a: past_tense; a ~ "maws"',
    ),
    ("playable", "The words that word games accept, everyday ones first.", 'a: playable; a ~ "retinas"'),
    ("city(9), city(5..7), phrase(5, 4)", "With so many letters, or with words of these lengths.", "a: country(3, 5)"),
    (
        "/c.t*/",
        "A pattern: `.` a letter, `*` any run, `@` a vowel, `#` a consonant, `[abc]`, `[!abc]`, and more of Qat's.",
        "a: animal & /#@t/",
    ),
    ('["ant", "bee"]', "A list written in place.", 'a: ["ant", "bee"]; b: word; b = "p" + a'),
    ("A | B, A & B, !A", "In either, in both, not in.", "a: (fruit | color) & !vegetable & /p*/"),
    (
        "composed(2), composed(1..3)",
        "A phrase of so many familiar words, in no dictionary perhaps, ranked by how natural it is.",
        'a: composed(2); a ~ "dormitory"',
    ),
    ("composed(5, 4)", "The same, with words of these lengths.", 'a: composed(5, 4); a ~ "dormitory"'),
    (
        "composed(2..4) & CATEGORY",
        "So many members of a category in a row, repeats allowed.",
        'a: composed(2..5) & chemical_symbol; a = "bacon"',
    ),
    (
        "letter, letters, letters(2), sounds",
        "Free letters or phonemes, which need spell nothing. They are not among the terms.",
        'x: letters; a: bird; b: word; a = x + "hawk"; b = x + "mare"',
    ),
)
SLICES = (
    ("x[0], x[-1]", "One letter or phoneme, counting from 0 as in Python.", '"planet"[0] = "p"'),
    ("x[:3], x[1:-1], x[::2]", "A slice, as in Python.", '"planet"[1:-1] = "lane"'),
)
_INTRODUCTION = """\
A query is statements, one to a line or parted by `;`. `#` starts a comment. Comparisons ignore case, accents, spaces
and punctuation, so quoted text has no wildcards: `"c?t"` is an error, and `"cat?"` is CAT, with a note. `a = b = c`
means `a = b and b = c`. The terms of a result are its entry variables, then the members that each `in` found, then the
entries that links such as `capital(a)` and `plural(a)` led to. `form` adds no term, and nor does a link under `or` or
`not`, or one that only ranks."""


def examples() -> list[str]:
    """Every example query of the reference."""
    written = [example for _, _, example in (*STATEMENTS, *DOMAINS, *SLICES)]
    return written + [operation.example for operation in OPERATIONS.values()]


def reference_text(compact: bool = False) -> str:
    """The reference in Markdown. The compact form leaves out tables, for a chat model with a small context."""
    sections = [("Statements", "", STATEMENTS), ("Domains", "", DOMAINS), ("Slices", "", SLICES)]
    for module in TOPICS:
        title, _, about = cleandoc(module.__doc__ or "").partition("\n\n")
        topic = module.__name__.rpartition(".")[2]
        rows = tuple((op.signature, op.summary, op.example) for op in OPERATIONS.values() if op.topic == topic)
        sections.append((title, about, rows))
    lines = ["# Language reference", "", _INTRODUCTION]
    for title, about, rows in sections:
        lines += ["", f"## {title}", "", *([about, ""] if about else [])]
        if compact:
            lines += [f"`{example}` {meaning}" for _, meaning, example in rows]
            continue
        lines += ["| Write | Meaning | Example |", "|---|---|---|"]
        for form, meaning, example in rows:
            lines.append(
                "| " + " | ".join(cell.replace("|", "\\|") for cell in (f"`{form}`", meaning, f"`{example}`")) + " |"
            )
    return "\n".join(lines) + "\n"
