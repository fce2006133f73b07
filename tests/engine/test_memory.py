"""Huge values stay within the memory that a search may have, in a process that could not take more."""

import subprocess
import sys

import pytest

# Prints the reason that the search stopped, and the most megabytes that its arrays took.
CAPPED = """
import resource, sys, tracemalloc
from wordlathe.solver.jobs import Options, run_query

run_query("a: planet", Options())
with open("/proc/self/statm") as sizes:
    cap = int(sizes.read().split()[0]) * resource.getpagesize() + (2 << 30)
resource.setrlimit(resource.RLIMIT_AS, (cap, cap))
tracemalloc.start()
print(run_query(sys.argv[1], Options(timeout=float(sys.argv[2]))).stopped, tracemalloc.get_traced_memory()[1] >> 20)
"""


def nested(call, depth):
    return call.format(nested(call, depth - 1)) if depth else "a"


@pytest.mark.skipif(sys.platform != "linux", reason="needs a cap on memory")
@pytest.mark.parametrize(
    ("value", "reasons"),
    [
        (nested("double({}, all)", 25), {"memory"}),
        (nested("replace({}, every(any), a + a + a + a)", 6), {"memory", "timeout"}),
        (" + ".join(["sound(a)"] * 24), {"timeout"}),
    ],
    ids=["doubled", "replaced", "sounds"],
)
def test_a_search_with_huge_values_stops_well_within_its_memory(lexicon, value, reasons):
    query = f"a: word; len({value}) > 3"
    seconds = "1.5" if "timeout" in reasons else "60"
    stopped, megabytes = subprocess.check_output([sys.executable, "-c", CAPPED, query, seconds], text=True).split()
    assert stopped in reasons and int(megabytes) < 700
