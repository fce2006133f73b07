"""WordLlama: one vector for each token of Llama 2. A text's vector is the sum of its tokens' vectors."""

import json
from dataclasses import dataclass

import numpy as np

from wordlathe.building.sources.packages import data_file
from wordlathe.lexicon.strings import Array

_TOKENIZER = "tokenizers/l2_supercat_tokenizer_config.json"


@dataclass(frozen=True, slots=True)
class TokenVectors:
    """`vectors` is (tokens, 256). `merges` holds (left, right, joined) tokens, in the order in which they are tried."""

    vectors: Array
    tokens: dict[str, int]
    merges: Array


def read_vectors() -> TokenVectors:
    from safetensors.numpy import load_file

    vectors = load_file(data_file("wordllama", "weights/l2_supercat_256.safetensors"))["embedding.weight"]
    model = json.loads(data_file("wordllama", _TOKENIZER).read_bytes())["model"]
    tokens = model["vocab"]
    pairs = (merge.split(" ") for merge in model["merges"])
    merges = np.array([(tokens[left], tokens[right], tokens[left + right]) for left, right in pairs], np.int32)
    return TokenVectors(vectors, tokens, merges)


def tokenize(words: list[str]) -> list[list[int]]:
    """The tokens of each word."""
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_file(str(data_file("wordllama", _TOKENIZER)))
    return [token.ids for word in words for token in [tokenizer.encode(word, add_special_tokens=False)]]
