"""MiniLM, an optional second opinion on the best few answers to a clue. It is used only if its files are present."""

import shutil
import tempfile
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from wordlathe.errors import MachineError
from wordlathe.folders import cache_folder, writing_in
from wordlathe.lexicon.meanings.vectors import unit
from wordlathe.lexicon.strings import Array

if TYPE_CHECKING:
    from ctranslate2.specs import TransformerEncoderModelSpec

REPOSITORY = "sentence-transformers/all-MiniLM-L6-v2"
_WEIGHTS, _MODEL, _TOKENIZER = "model.safetensors", "model.bin", "tokenizer.json"
_LAYERS, _HEADS = 6, 12
# Fitted by `benchmarks/reranker.py`: the cosine that the first score predicts, and the worth of beating it.
USUAL_COSINE, COSINE_PER_ODDS, WEIGHT = 0.49, 0.047, 5.8
_MOST_TOKENS = 40


def reranker_folder() -> Path:
    return cache_folder() / "minilm"


def reranker_present() -> bool:
    return all((reranker_folder() / name).is_file() for name in (_MODEL, _TOKENIZER))


def download_reranker() -> Path:
    """Fetch the model from Hugging Face, narrow it to 23 MB, and return its folder. Nothing else downloads it."""
    if not _can_convert():
        raise MachineError('The reranker needs safetensors. Install Wordlathe with its "rerank" extra first.')
    from huggingface_hub import hf_hub_download

    folder = reranker_folder()
    with writing_in(folder.parent, "the reranker"), tempfile.TemporaryDirectory(dir=folder.parent) as unfinished:
        fetched, converted = Path(unfinished, "fetched"), Path(unfinished, "converted")
        try:
            for name in (_TOKENIZER, _WEIGHTS):
                hf_hub_download(REPOSITORY, name, local_dir=fetched)
        except Exception as error:  # The client raises its own errors, and those of whichever HTTP library it has.
            raise MachineError(f"Could not download {REPOSITORY} from Hugging Face: {error}") from error
        converted.mkdir()
        _convert(fetched, converted)
        remove_reranker()
        converted.replace(folder)
    return folder


def remove_reranker() -> None:
    shutil.rmtree(reranker_folder(), ignore_errors=True)


def _can_convert() -> bool:
    return find_spec("safetensors") is not None


def _convert(fetched: Path, folder: Path) -> None:
    from safetensors.numpy import load_file
    from tokenizers import Tokenizer

    try:
        model = _as_encoder(load_file(fetched / _WEIGHTS))
        numbers = Tokenizer.from_file(str(fetched / _TOKENIZER)).get_vocab()
    except Exception as error:  # Both libraries raise plain Exceptions.
        raise MachineError(f"What Hugging Face sent for {REPOSITORY} is not that model. Try again.") from error
    model.register_vocabulary(sorted(numbers, key=numbers.__getitem__))
    model.validate()
    model.optimize("int8")
    model.save(str(folder))
    (fetched / _TOKENIZER).replace(folder / _TOKENIZER)


def _as_encoder(weights: dict[str, Array]) -> "TransformerEncoderModelSpec":
    """BERT's weights in CTranslate2's layout. Its own converter would need PyTorch."""
    from ctranslate2 import specs

    def linear(layer: Any, *names: str) -> None:
        layer.weight, layer.bias = (
            np.concatenate([weights[f"{n}.{part}"] for n in names]) for part in ("weight", "bias")
        )

    def norm(layer: Any, name: str) -> None:
        layer.gamma, layer.beta = weights[f"{name}.LayerNorm.weight"], weights[f"{name}.LayerNorm.bias"]

    encoder = specs.TransformerEncoderSpec(
        _LAYERS, _HEADS, pre_norm=False, activation=specs.Activation.GELU, layernorm_embedding=True
    )
    encoder.scale_embeddings = False
    encoder.embeddings[0].weight = weights["embeddings.word_embeddings.weight"]
    # Every token is of the first type, so that type's vector goes in with the positions.
    positions, types = (weights[f"embeddings.{name}_embeddings.weight"] for name in ("position", "token_type"))
    encoder.position_encodings.encodings = positions + types[0]
    norm(encoder.layernorm_embedding, "embeddings")
    for number, layer in enumerate(encoder.layer):
        at = f"encoder.layer.{number}"
        linear(layer.self_attention.linear[0], *(f"{at}.attention.self.{part}" for part in ("query", "key", "value")))
        linear(layer.self_attention.linear[1], f"{at}.attention.output.dense")
        norm(layer.self_attention.layer_norm, f"{at}.attention.output")
        linear(layer.ffn.linear_0, f"{at}.intermediate.dense")
        linear(layer.ffn.linear_1, f"{at}.output.dense")
        norm(layer.ffn.layer_norm, f"{at}.output")
    model = specs.TransformerEncoderModelSpec(encoder)
    model.config.layer_norm_epsilon, model.config.unk_token = 1e-12, "[UNK]"
    return model


class Reranker:
    def __init__(self, folder: Path) -> None:
        from ctranslate2 import Encoder
        from tokenizers import Tokenizer

        try:
            self._tokenizer = Tokenizer.from_file(str(folder / _TOKENIZER))
            self._encoder = Encoder(str(folder), intra_threads=1)  # The texts are too short for more threads to pay.
        except Exception as error:  # Both libraries raise plain Exceptions.
            raise MachineError(f"The reranker in {folder} is damaged. Download it again, or delete it.") from error
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MOST_TOKENS)

    def cosines(self, clue: str, texts: list[str]) -> Array:
        tokens = [self._tokenizer.encode(text.encode(errors="replace").decode()).tokens for text in (clue, *texts)]
        states = np.array(self._encoder.forward_batch(tokens).last_hidden_state)
        vectors = unit(np.array([state[: len(own)].sum(axis=0) for state, own in zip(states, tokens, strict=True)]))
        return np.asarray(vectors[1:] @ vectors[0])


_opened = lru_cache(1)(Reranker)


def open_reranker() -> Reranker | None:
    return _opened(reranker_folder()) if reranker_present() else None


def revised(odds: Array, cosines: Array) -> Array:
    """The odds, moved by how far each cosine is from the expected one. So rows that were not reranked still compare."""
    return np.asarray(odds + WEIGHT * (cosines - USUAL_COSINE - COSINE_PER_ODDS * odds))
