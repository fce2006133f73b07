"""The American spelling dictionary that spylls carries. It knows which words take a capital."""

import re
from collections import defaultdict

from wordlathe.building.sources.packages import data_file

_POSSESSIVE, _ONLY_IN_COMPOUNDS = "M", "c"
_Rules = dict[str, list[tuple[str, str, re.Pattern[str]]]]


def read_hunspell() -> dict[str, str]:
    """Every form that the dictionary accepts, possessives aside, with its stem."""
    prefixes, suffixes = _affix_rules()
    stems: dict[str, str] = {}
    for line in data_file("spylls", "hunspell/data/en/en_US.dic").read_text("utf-8").splitlines()[1:]:
        stem, _, flags = line.partition("/")
        if _ONLY_IN_COMPOUNDS in flags or stem[0].isdigit():
            continue
        forms = [stem] + [
            stem.removesuffix(strip) + add
            for flag in flags.replace(_POSSESSIVE, "")
            for strip, add, condition in suffixes.get(flag, ())
            if condition.search(stem)
        ]
        for start in ["", *(add for flag in flags for _, add, _ in prefixes.get(flag, ()))]:
            for form in forms:
                stems.setdefault(start + form, start + stem)
        stems[stem] = stem
    return stems


def _affix_rules() -> tuple[_Rules, _Rules]:
    """For each flag, (what to strip, what to add, what the stem must end with): prefixes, then suffixes."""
    rules: dict[str, _Rules] = {"PFX": defaultdict(list), "SFX": defaultdict(list)}
    for line in data_file("spylls", "hunspell/data/en/en_US.aff").read_text("utf-8").splitlines():
        match line.split():
            case ["PFX" | "SFX" as kind, flag, strip, add, condition]:
                rules[kind][flag].append((strip.strip("0"), add, re.compile(condition + "$")))
    return rules["PFX"], rules["SFX"]
