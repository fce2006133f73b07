"""Print generated pairs."""

import argparse

from training.data import SEPARATOR
from training.generator import generate

parser = argparse.ArgumentParser(prog="python -m training.generator", description=__doc__)
parser.add_argument("count", type=int)
parser.add_argument("--seed", type=int, default=0)
options = parser.parse_args()
for pair in generate(options.count, options.seed):
    print(SEPARATOR.join(pair))
