"""MiniLM, an optional second opinion on the best few answers to a clue. It is used only if its files are present."""

import shutil
import tempfile
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path

import numpy as np

from wordlathe.errors import MachineError
from wordlathe.folders import cache_folder, writing_in
from wordlathe.lexicon.meanings.vectors import unit
from wordlathe.lexicon.strings import Array

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
_MODEL, _TOKENIZER = "onnx/model_quantized.onnx", "tokenizer.json"
# Fitted by `benchmarks/reranker.py`: the cosine that the first score predicts, and the worth of beating it.
USUAL_COSINE, COSINE_PER_ODDS, WEIGHT = 0.44, 0.042, 11.3
_MOST_TOKENS = 40


def reranker_folder() -> Path:
    return cache_folder() / "minilm"


def reranker_present() -> bool:
    """Whether the model's files, and the package that runs them, are both here."""
    return all((reranker_folder() / name).is_file() for name in (_MODEL, _TOKENIZER)) and _can_run()


def download_reranker() -> Path:
    """Fetch the model, 23 MB, from Hugging Face, and return its folder. Nothing else ever starts this download."""
    if not _can_run():
        raise MachineError('The reranker needs onnxruntime. Install Wordlathe with its "rerank" extra first.')
    from huggingface_hub import hf_hub_download

    folder = reranker_folder()
    with writing_in(folder / "onnx", "the reranker"), tempfile.TemporaryDirectory(dir=folder.parent) as unfinished:
        try:
            for name in (_TOKENIZER, _MODEL):
                hf_hub_download(REPOSITORY, name, local_dir=unfinished)
        except Exception as error:  # The client raises its own errors, and those of whichever HTTP library it has.
            raise MachineError(f"Could not download {REPOSITORY} from Hugging Face: {error}") from error
        for name in (_TOKENIZER, _MODEL):
            Path(unfinished, name).replace(folder / name)
    return folder


def remove_reranker() -> None:
    shutil.rmtree(reranker_folder(), ignore_errors=True)


def _can_run() -> bool:
    return find_spec("onnxruntime") is not None


class Reranker:
    def __init__(self, folder: Path) -> None:
        import onnxruntime  # type: ignore[import-untyped, import-not-found, unused-ignore]
        from tokenizers import Tokenizer

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # The texts are too short for more threads to pay.
        try:
            self._tokenizer = Tokenizer.from_file(str(folder / _TOKENIZER))
            self._session = onnxruntime.InferenceSession(folder / _MODEL, options, ["CPUExecutionProvider"])
        except Exception as error:  # Both libraries raise plain Exceptions.
            raise MachineError(f"The reranker in {folder} is damaged. Download it again, or delete it.") from error
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MOST_TOKENS)

    def cosines(self, clue: str, texts: list[str]) -> Array:
        vectors = unit(np.array([self._vector(text) for text in (clue, *texts)]))
        return np.asarray(vectors[1:] @ vectors[0])

    def _vector(self, text: str) -> Array:
        # One at a time: the model is quantised by batch, so a text's vector would depend on its neighbours.
        tokens = np.array([self._tokenizer.encode(text.encode(errors="replace").decode()).ids], np.int64)
        given = {"input_ids": tokens, "attention_mask": np.ones_like(tokens), "token_type_ids": np.zeros_like(tokens)}
        return np.asarray(self._session.run(None, given)[0][0].sum(axis=0))


_opened = lru_cache(1)(Reranker)


def open_reranker() -> Reranker | None:
    return _opened(reranker_folder()) if reranker_present() else None


def revised(odds: Array, cosines: Array) -> Array:
    """The odds, moved by how far each cosine is from the expected one. So rows that were not reranked still compare."""
    return np.asarray(odds + WEIGHT * (cosines - USUAL_COSINE - COSINE_PER_ODDS * odds))
