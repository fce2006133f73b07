"""The first three properties that `common` finds for each set of `common/sets.jsonl`, beside the setter's own.

    python benchmarks/common_words.py

The sets are model-written, apart from the code. A property can be worded in many ways, so the reader is the judge.
"""

import json
from pathlib import Path

import wordlathe

for line in (Path(__file__).parent / "common/sets.jsonl").read_text(encoding="utf-8").splitlines():
    case = json.loads(line)
    result = wordlathe.common(case["words"], limit=3)
    print(f"{' '.join(case['words'])}: {case['property']} ({result.search_ms / 1000:.1f} s)")
    print(*(f"    {found.name}" for found in result), sep="\n")
