"""T5's loss, with no work spent on padding, on frozen tables, or on pieces that the text does not hold."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import T5ForConditionalGeneration

from training.examples import Example

# So many of the encoder's lowest layers stay as they are.
_FROZEN = 2


class _Rows:
    """Sequences of different lengths, laid end to end."""

    def __init__(self, rows: Sequence[list[int]]) -> None:
        self.ids = torch.tensor([at for row in rows for at in row])
        self.lengths = torch.tensor(list(map(len, rows)))
        self.mask = torch.arange(int(self.lengths.max())) < self.lengths[:, None]
        self.places = self.mask.flatten().nonzero()[:, 0]
        self.padding = torch.where(self.mask, 0.0, -1e9)[:, None, None, :]

    def in_heads(self, values: Tensor, heads: int) -> Tensor:
        padded = values.new_zeros(self.mask.numel(), values.shape[1]).index_copy_(0, self.places, values)
        return padded.view(*self.mask.shape, heads, -1).transpose(1, 2)

    def end_to_end(self, values: Tensor) -> Tensor:
        return values.transpose(1, 2).reshape(self.mask.numel(), -1).index_select(0, self.places)


class Network(nn.Module):
    """Of the two tables, only the rows from `first_symbol` on are learned. `always` are the pieces of any target."""

    def __init__(
        self, t5: T5ForConditionalGeneration, inputs: Tensor, outputs: Tensor, first_symbol: int, always: list[int]
    ) -> None:
        super().__init__()
        self.t5, self.first_symbol = t5, first_symbol
        self.inputs, self.outputs = inputs[:first_symbol], outputs[:first_symbol]
        self.symbols_in = nn.Parameter(inputs[first_symbol:].clone())
        self.symbols_out = nn.Parameter(outputs[first_symbol:].clone())
        self.always = torch.tensor(always)
        for part in (
            t5.shared,
            t5.encoder.embed_tokens,
            t5.decoder.embed_tokens,
            t5.lm_head,
            *t5.encoder.block[:_FROZEN],
        ):
            part.requires_grad_(False)

    def tables(self) -> tuple[Tensor, Tensor]:
        return torch.cat((self.inputs, self.symbols_in)), torch.cat((self.outputs, self.symbols_out))

    def forward(self, examples: Sequence[Example]) -> Tensor:
        """The loss of each example."""
        source = _Rows([example.source for example in examples])
        given = _Rows([[0, *example.target[:-1]] for example in examples])
        wanted = torch.tensor([at for example in examples for at in example.target])
        memory = _stack(self.t5.encoder, self.inputs[source.ids], source)
        own = (given.ids - self.first_symbol).clamp(min=0)
        is_symbol = (given.ids >= self.first_symbol)[:, None]
        embedded = torch.where(is_symbol, self.symbols_in[own], self.inputs[given.ids.clamp(max=self.first_symbol - 1)])
        hidden = _stack(self.t5.decoder, embedded, given, (memory, source))

        allowed = torch.zeros(len(examples), self.first_symbol + len(self.symbols_out), dtype=torch.bool)
        allowed[:, self.always] = allowed[:, self.first_symbol :] = True
        owner = torch.repeat_interleave(given.lengths)
        allowed[torch.repeat_interleave(source.lengths), source.ids] = allowed[owner, wanted] = True
        columns = allowed.any(0).nonzero()[:, 0]
        table = torch.cat((self.outputs[columns[columns < self.first_symbol]], self.symbols_out))
        logits = (hidden @ table.T).masked_fill(~allowed[:, columns][owner], -1e9)
        losses = functional.cross_entropy(logits, torch.searchsorted(columns, wanted), reduction="none")
        return losses.new_zeros(len(examples)).index_add(0, owner, losses)


def _stack(stack: nn.Module, hidden: Tensor, rows: _Rows, source: tuple[Tensor, _Rows] | None = None) -> Tensor:
    size = rows.mask.shape[1]
    ahead = torch.full((size, size), -1e9).triu(1) if source else rows.padding
    bias = stack.block[0].layer[0].SelfAttention.compute_bias(size, size) + ahead
    for block in stack.block:
        first, *cross, last = block.layer
        normed = first.layer_norm(hidden)
        hidden = hidden + _attended(first.SelfAttention, normed, rows, normed, rows, bias)
        for layer in cross:
            assert source
            hidden = hidden + _attended(
                layer.EncDecAttention, layer.layer_norm(hidden), rows, *source, source[1].padding
            )
        normed, dense = last.layer_norm(hidden), last.DenseReluDense
        hidden = hidden + dense.wo(functional.gelu(dense.wi_0(normed), approximate="tanh") * dense.wi_1(normed))
    return stack.final_layer_norm(hidden)


def _attended(
    attention: nn.Module, asking: Tensor, rows: _Rows, known: Tensor, known_rows: _Rows, bias: Tensor
) -> Tensor:
    queries = rows.in_heads(attention.q(asking), attention.n_heads)
    keys, values = (known_rows.in_heads(part(known), attention.n_heads) for part in (attention.k, attention.v))
    return attention.o(rows.end_to_end((queries @ keys.transpose(2, 3) + bias).softmax(-1) @ values))
