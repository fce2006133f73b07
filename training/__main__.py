"""Train the reader's model, and write it where the reader finds it. Run again to go on after a stop."""

import argparse
from pathlib import Path

import torch
from tokenizers import Tokenizer
from transformers import T5ForConditionalGeneration
from transformers.utils import cached_file

from training.data import HERE
from training.export import export
from training.learning import Plan, learn
from training.network import Network
from training.vocabulary import LETTERS, first_rows, write_vocabulary
from wordlathe.reader.notation import END
from wordlathe.reader.plain import UNDESCRIBED
from wordlathe.reader.tokens import STOP, Pieces

SHIPPED = HERE.parent / "src/wordlathe/reader/model"
# The two layers of the decoder that a trained reader misses least. Reading is a fifth quicker without them.
_SPARE_LAYERS = (4, 1)


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("--base", default="google/flan-t5-small", help="a T5 model, by name or folder")
    parser.add_argument("--pairs", type=Path, default=HERE / "pairs", help="the folder of written pairs")
    parser.add_argument("--work", type=Path, default=HERE / "work", help="the folder for the checkpoint")
    parser.add_argument("--out", type=Path, default=SHIPPED, help="the folder for the finished model")
    parser.add_argument("--steps", type=int, default=3000, help="of 24 pairs each")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args(arguments)

    torch.set_num_threads(1)
    torch.manual_seed(options.seed)
    options.work.mkdir(parents=True, exist_ok=True)
    network, vocabulary = untrained(options.base, options.work)
    learn(network, vocabulary, Plan(options.pairs, options.steps, seed=options.seed), options.work)
    export(network, vocabulary, options.work, options.out)
    print(f"Wrote the model to {options.out}")


def untrained(base: str, work: Path) -> tuple[Network, list[str]]:
    """The base model, with the reader's vocabulary."""
    t5 = T5ForConditionalGeneration.from_pretrained(base)
    for layer in _SPARE_LAYERS:
        del t5.decoder.block[layer : layer + 1]
    tokenizer = Tokenizer.from_file(cached_file(base, "tokenizer.json"))
    listed = work / "vocabulary.txt"
    if not listed.exists():
        listed.write_text("\n".join(write_vocabulary(tokenizer, work)), encoding="utf-8")
    vocabulary = listed.read_text(encoding="utf-8").split("\n")
    inputs, outputs = (first_rows(vocabulary, tokenizer, part.weight.detach()) for part in (t5.shared, t5.lm_head))
    always = dict.fromkeys((STOP, *LETTERS, *Pieces(work).of_notation(UNDESCRIBED)))
    return Network(t5, inputs, outputs, vocabulary.index(END), list(map(vocabulary.index, always))), vocabulary


if __name__ == "__main__":
    main()
