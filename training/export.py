"""A trained network as the folder that the reader loads."""

import shutil
from pathlib import Path

from ctranslate2.converters.transformers import T5Loader
from torch import nn

from training.network import Network
from training.vocabulary import START, UNKNOWN
from wordlathe.reader.tokens import FILE, STOP


def export(network: Network, vocabulary: list[str], work: Path, folder: Path) -> None:
    t5 = network.t5
    inputs, outputs = (nn.Parameter(table.detach()) for table in network.tables())
    t5.encoder.embed_tokens.weight = t5.decoder.embed_tokens.weight = inputs
    t5.lm_head.weight = outputs
    t5.config.num_decoder_layers = len(t5.decoder.block)
    t5.config.scale_decoder_outputs = t5.config.tie_word_embeddings = False
    spec = T5Loader().get_model_spec(t5)
    spec.register_source_vocabulary(vocabulary)
    spec.register_target_vocabulary(vocabulary)
    spec.config.bos_token = spec.config.decoder_start_token = START
    spec.config.eos_token, spec.config.unk_token = STOP, UNKNOWN
    spec.validate()
    spec.optimize(quantization="int8")
    folder.mkdir(parents=True, exist_ok=True)
    spec.save(str(folder))
    shutil.copyfile(work / FILE, folder / FILE)
    # As in training, the model may write the symbols, single letters, and the pieces of its own text.
    always = [*(vocabulary[at] for at in network.always), *vocabulary[network.first_symbol :]]
    lines = ["\t" + " ".join(always), *(f"{piece}\t{piece}" for piece in vocabulary[: network.first_symbol])]
    (folder / "vmap.txt").write_text("\n".join(lines) + "\n", encoding="utf-8")
