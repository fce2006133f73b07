"""A few steps of training on a tiny model. They need the `training` extra."""

import shutil
from string import ascii_letters, digits

import pytest
from tokenizers import Tokenizer, models, pre_tokenizers

from training.data import HERE, pairs_in
from wordlathe.reader.translator import Translator
from wordlathe.reader.words import MARKS, words_of

torch = pytest.importorskip("torch")
transformers = pytest.importorskip("transformers")

from training import learning  # noqa: E402
from training.__main__ import main, untrained  # noqa: E402
from training.examples import example_of  # noqa: E402
from wordlathe.reader.tokens import Pieces  # noqa: E402


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """A base model whose pieces are single characters, and a few short pairs."""
    folder = tmp_path_factory.mktemp("training")
    pieces = ["<pad>", "</s>", "<unk>", "▁", *ascii_letters, *digits, *MARKS, "'"]
    tokenizer = Tokenizer(models.Unigram([(piece, -1.0) for piece in pieces], unk_id=2))
    tokenizer.pre_tokenizer = pre_tokenizers.Metaspace()
    torch.manual_seed(0)
    sizes = {"d_model": 16, "d_kv": 8, "d_ff": 32, "num_layers": 3, "num_decoder_layers": 1, "num_heads": 2}
    config = transformers.T5Config(vocab_size=len(pieces), feed_forward_proj="gated-gelu", dropout_rate=0, **sizes)
    transformers.T5ForConditionalGeneration(config).save_pretrained(folder / "base")
    tokenizer.save(str(folder / "base/tokenizer.json"))
    (folder / "pairs").mkdir()
    shutil.copy(HERE / "pairs/questions.txt", folder / "pairs")
    return folder


def train(folder, name, steps):
    places = {"base": "base", "pairs": "pairs", "work": f"{name}-work", "out": name}
    main([f"--steps={steps}", *(f"--{flag}={folder / place}" for flag, place in places.items())])
    return torch.load(folder / f"{name}-work/checkpoint.pt")["weights"]


def test_a_run_that_was_stopped_ends_as_one_that_was_not_and_the_reader_loads_it(folder, monkeypatch, capsys):
    monkeypatch.setattr(learning, "_ROUND", 2)
    whole = train(folder, "whole", 4)
    losses = [float(line.split()[3]) for line in capsys.readouterr().out.splitlines() if line.startswith("Step")]
    assert len(losses) == 2

    chosen, rounds = learning._chosen, iter([True, False])
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(learning, "_chosen", lambda *args: chosen(*args) if next(rounds) else 1 / 0)
        train(folder, "resumed", 4)
    resumed = train(folder, "resumed", 4)
    assert all(torch.allclose(whole[name], resumed[name], atol=1e-6) for name in whole)
    assert isinstance(Translator(folder / "resumed").translate("cat", words_of("cat")), list)


def test_the_packed_loss_is_that_of_each_example_alone(folder, tmp_path):
    network, vocabulary = untrained(str(folder / "base"), tmp_path)
    numbers = {piece: at for at, piece in enumerate(vocabulary)}
    examples = [example_of(pair, Pieces(tmp_path), numbers) for pair in list(pairs_in(folder / "pairs"))[:5]]
    assert network(examples).tolist() == pytest.approx([network([each]).item() for each in examples], rel=1e-4)
