"""Make the word vectors that the package ships, in about six minutes on one core.

1. *Distil:* MiniLM reads each token of its own vocabulary, and each familiar word that it would cut into pieces.
2. *Tune* on the dictionaries, the lists and the clue bank: a text's vector must pick out its word among a thousand.

A text's vector is the sum of its tokens' vectors. The distilled vectors are kept in WORK, and used again from there.

    python -m training.vectors WORK
"""

import argparse
import gc
import json
import random
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch.nn import functional

from wordlathe.building.meanings.texts import Texts
from wordlathe.building.sources import Sources
from wordlathe.building.sources.vectors import VECTORS
from wordlathe.building.sources.wordnet import HYPERNYM
from wordlathe.lexicon.meanings.vectors import CONCEPT_DIMENSIONS, UNKNOWN, tokenizer_of
from wordlathe.lexicon.ragged import Ragged

TEACHER = "sentence-transformers/all-MiniLM-L6-v2"
TOKENS, DIMENSIONS = 48_000, 192
STEPS, BATCH, SHARPNESS = 1500, 1024, 16.0
# The length of a token's first step. The teacher knows an added word only by its pieces, so that has further to go.
RATE, ADDED_RATE, LENGTH_RATE = 0.09, 0.22, 0.05
LEAST_ZIPF = 1.5


class Example(NamedTuple):
    """`text` should lead to `word` together with `context`, which is what else is known of the word."""

    text: str
    word: str
    context: str


class Model(NamedTuple):
    vocabulary: np.ndarray
    directions: np.ndarray
    lengths: np.ndarray
    added: np.ndarray


def distil(sources: Sources) -> Model:
    from huggingface_hub import hf_hub_download
    from transformers import AutoModel

    known = json.loads(Path(hf_hub_download(TEACHER, "tokenizer.json")).read_bytes())["model"]["vocab"]
    kept = [token for token in known if token.isascii() and not token[1:].endswith("]")]
    words = {word.lower() for word in sources.hunspell.values()} | {lemma for lemma, _ in sources.wordnet.senses}
    words |= {word for found in sources.knowledge.values() for e in found.entries for word in e.text.lower().split()}
    added = [word for word in sources.zipf if word in words and word not in known and word.isascii() and word.isalpha()]
    added = added[: TOKENS - len(kept) - 1]
    pieces = [[known[token]] for token in kept] + [found.ids for found in tokenizer_of(list(known)).encode_batch(added)]

    teacher, read = AutoModel.from_pretrained(TEACHER).eval(), np.zeros((len(pieces), 384), np.float32)
    sizes = np.array([len(found) for found in pieces])
    for size in np.unique(sizes):
        chosen = np.flatnonzero(sizes == size)
        for batch in np.array_split(chosen, len(chosen) // 256 + 1):
            tokens = torch.tensor([[known["[CLS]"], *pieces[at], known["[SEP]"]] for at in batch])
            with torch.inference_mode():
                read[batch] = functional.normalize(teacher(tokens).last_hidden_state.mean(dim=1)).numpy()

    vocabulary = np.array([UNKNOWN, *kept, *added])
    zipf = np.array([sources.zipf.get(token, 3.0) for token in vocabulary[1:]])
    read -= read.mean(axis=0)
    familiar = read[zipf > 3]
    spread, axes = np.linalg.eigh(familiar.T @ familiar)
    # The widest axes come first, so that the first dimensions stand alone. They are partly evened out.
    directions = read @ (axes / np.maximum(spread, 1e-6) ** 0.2)[:, ::-1][:, :DIMENSIONS]
    directions /= np.linalg.norm(directions, axis=1, keepdims=True)
    # Smooth inverse frequency: "the" is short, and a rare word long. A piece of a word says less than a word.
    lengths = 1e-3 / (1e-3 + 10 ** (zipf - 9)) * np.where(np.char.isalnum(vocabulary[1:]), 1, 0.5)
    return Model(
        vocabulary,
        np.vstack([np.zeros(DIMENSIONS), directions]).astype(np.float32),
        np.append(1, lengths).astype(np.float32),
        np.arange(len(vocabulary)) > len(kept),
    )


def definitions(sources: Sources, rng: random.Random) -> Iterator[Example]:
    def familiar(text: str) -> bool:
        return all(sources.zipf.get(word, 0) > LEAST_ZIPF for word in text.lower().replace("-", " ").split())

    synsets, defined = sources.wordnet.synsets, defaultdict(list)
    for number, synset in enumerate(synsets):
        near = [synsets[target].lemmas[0] for target in sources.wordnet.targets(number, *HYPERNYM, "&")[:1]]
        for lemma in filter(familiar, synset.lemmas[:4]):
            others = [other for other in synset.lemmas if other != lemma]
            defined[lemma].append(synset.definition)
            yield Example(synset.definition, lemma, rng.choice(["", " ".join(others[:2] + near)]))
            if " " not in lemma and others + near:
                yield Example(rng.choice(others or near), lemma, rng.choice(["", synset.definition]))
    for word in filter(familiar, sources.webster):
        for _, text in sources.webster[word][:2]:
            if len(text) > 20:
                yield Example(" ".join(text.partition(". ")[0].split()[:20]), word, " ".join(defined[word][:1]))
    for found in sources.knowledge.values():
        if found.group != "phrases":
            for entry in rng.sample(found.entries, min(60, len(found.entries))):
                yield Example(rng.choice([found.name, *found.aliases]), entry.text, "")


def clues(sources: Sources, rng: random.Random) -> Iterator[Example]:
    """Each clue three times: towards its bare answer, one other clue, and all the others with a definition."""
    wordnet = sources.wordnet
    for answer, written in sources.clues.items():
        senses = [wordnet.senses[answer.lower(), pos][0] for pos in "nva" if (answer.lower(), pos) in wordnet.senses]
        defined = [wordnet.synsets[sense].definition for sense in senses[:1]]
        for clue in written:
            others = [other for other in written if other != clue] + defined
            for context in ("", rng.choice(others or [""]), " ".join(others)):
                yield Example(clue, answer, context)


def tune(model: Model, examples: list[Example]) -> Model:
    """Adagrad with one accumulator for each token, on the tokens of each batch alone."""
    written = {"all": [text for found in examples for text in found]}
    texts = Texts(written)
    tokens = Ragged(texts.tokens("of", _vocabulary(model)), "of")
    columns = np.arange(3 * len(examples)).reshape(-1, 3)
    directions, lengths = torch.tensor(model.directions), torch.tensor(np.log(model.lengths))[:, None]
    rates = torch.tensor(np.where(model.added, ADDED_RATE, RATE), dtype=torch.float32)[:, None]
    turned, stretched = torch.full((2, len(lengths), 1), 1e-7)
    rng, losses = np.random.default_rng(0), []
    order = np.concatenate([rng.permutation(len(columns)) for _ in range(STEPS * BATCH // len(columns) + 1)])
    for step, batch in enumerate(order[: STEPS * BATCH].reshape(STEPS, BATCH)):
        numbers = columns[batch].T.ravel()
        used, items = map(
            torch.tensor, np.unique(tokens["items"][tokens.places(numbers)[1]].astype(int), return_inverse=True)
        )
        sizes = tokens.sizes(numbers)
        direction, length = directions[used].requires_grad_(), lengths[used].requires_grad_()
        sums = functional.embedding_bag(
            items, direction * length.exp(), torch.tensor(sizes.cumsum() - sizes), mode="sum"
        )
        text, word, context = functional.normalize(sums[:, : CONCEPT_DIMENSIONS if step % 2 else None]).split(BATCH)
        logits = SHARPNESS * text @ functional.normalize(word + context).T
        loss = functional.cross_entropy(logits, torch.arange(BATCH))
        loss.backward()
        slowing = min(1, 3 * (1 - step / STEPS))
        for table, seen, slope, rate in (
            (directions, turned, direction.grad, rates[used]),
            (lengths, stretched, length.grad, LENGTH_RATE),
        ):
            seen[used] += slope.square().sum(dim=1, keepdim=True)
            table.index_add_(0, used, slope * (-slowing * rate / seen[used].sqrt()))
        directions[0] = 0
        losses.append(loss.item())
        if step % 100 == 99:
            print(f"step {step + 1} of {STEPS}: loss {np.mean(losses[-100:]):.3f}", flush=True)
    return model._replace(directions=directions.numpy(), lengths=lengths.exp().numpy()[:, 0])


def _vocabulary(model: Model) -> np.ndarray:
    return np.frombuffer("\n".join(model.vocabulary).encode(), np.uint8)


def save(model: Model, path: Path) -> None:
    """Seven bits a dimension, and a scale for each token."""
    vectors = model.directions * model.lengths[:, None]
    scales = np.maximum(np.abs(vectors).max(axis=1), 1e-9) / 63
    np.savez_compressed(
        path,
        vocabulary=_vocabulary(model),
        vectors=np.rint(vectors / scales[:, None]).astype(np.int8),
        scales=scales.astype(np.float32),
    )


def main() -> None:
    gc.disable()  # The sources are millions of small objects, with no cycles.
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("work", type=Path)
    distilled, sources, rng = parser.parse_args().work / "distil.npz", Sources(), random.Random(0)
    if not distilled.exists():
        distilled.parent.mkdir(parents=True, exist_ok=True)
        np.savez(distilled, **distil(sources)._asdict())
    save(tune(Model(**np.load(distilled)), [*definitions(sources, rng), *clues(sources, rng)]), VECTORS)


if __name__ == "__main__":
    main()
