"""The training loop. It goes on from its checkpoint, and reads the pairs anew for each round of steps."""

import math
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from random import Random

import torch
from tqdm import tqdm

from training.data import Pair, pairs_in
from training.examples import Example, example_of
from training.generator import generate
from training.network import Network
from wordlathe.reader.tokens import Pieces

# A step is two half batches, one to a core. A checkpoint follows each round.
_HALF, _ROUND = 12, 50
_WARM_UP = 40
# A pair that the model has learned waits up to this many times as long for its next turn as one that it has not.
_LONGEST_WAIT = 4.0
_CHECKPOINT = "checkpoint.pt"


@dataclass(frozen=True, slots=True)
class Plan:
    """`rate` is a share of each tensor's own size, as T5's differ a hundredfold. It falls to 0 in the last `decay`."""

    pairs: Path
    steps: int
    rate: float = 2.5e-3
    decay: float = 0.4
    generated: float = 0.2
    seed: int = 0

    def rate_at(self, step: int) -> float:
        return self.rate * min(1.0, (step + 1) / _WARM_UP, (self.steps - step) / (self.steps * self.decay))


def learn(network: Network, vocabulary: list[str], plan: Plan, work: Path) -> None:
    pieces, numbers = Pieces(work), {piece: at for at, piece in enumerate(vocabulary)}
    learned = {name: tensor for name, tensor in network.named_parameters() if tensor.requires_grad}
    groups = [{"params": [tensor], "size": _size(name, tensor)} for name, tensor in learned.items()]
    optimizer = torch.optim.Adam(groups, betas=(0.9, 0.99), fused=True)
    step, due = 0, dict[str, float]()
    if (work / _CHECKPOINT).exists():
        saved = torch.load(work / _CHECKPOINT)
        network.load_state_dict(saved["weights"], strict=False)
        optimizer.load_state_dict(saved["optimizer"])
        step, due = saved["step"], saved["due"]

    def gradients(examples: Sequence[Example]) -> tuple[tuple[torch.Tensor, ...], list[tuple[str, float]]]:
        losses = network(examples)
        texts = (example.text for example in examples)
        return torch.autograd.grad(losses.sum(), list(learned.values())), list(zip(texts, losses.tolist(), strict=True))

    with ThreadPoolExecutor(2) as pool, tqdm(initial=step, total=plan.steps, unit="step", smoothing=0.05) as progress:
        while step < plan.steps:
            random = Random(f"{plan.seed} {step}")
            chosen = _chosen(plan, 2 * _HALF * min(_ROUND, plan.steps - step), due, random)
            examples = [found for pair in chosen if (found := example_of(pair, pieces, numbers, random))]
            losses: dict[str, float] = {}
            for start in range(0, len(chosen), 2 * _HALF):
                batch = [examples[at % len(examples)] for at in range(start, start + 2 * _HALF)]
                (one, some), (other, more) = pool.map(gradients, _halves(batch))
                torch._foreach_add_(one, other)
                for tensor, gradient in zip(learned.values(), one, strict=True):
                    tensor.grad = gradient
                for group in optimizer.param_groups:
                    group["lr"] = plan.rate_at(step) * group["size"]
                optimizer.step()
                losses.update(some + more)
                step += 1
                progress.update()
            for text in due.keys() & {pair.text for pair in chosen}:
                due[text] += _LONGEST_WAIT ** math.exp(-2 * losses.get(text, 0))
            progress.write(f"Step {step}: loss {sum(losses.values()) / len(losses):.2f} a pair")
            saved = {"weights": learned, "optimizer": optimizer.state_dict(), "step": step, "due": due}
            torch.save(saved, work / "partial.pt")
            (work / "partial.pt").replace(work / _CHECKPOINT)


def _size(name: str, tensor: torch.Tensor) -> float:
    """The symbols start from nothing, and so learn faster."""
    return float(tensor.detach().square().mean().sqrt()) * (4 if name.startswith("symbols") else 1)


def _chosen(plan: Plan, count: int, due: dict[str, float], random: Random) -> list[Pair]:
    """Fresh generated pairs, and the written pairs whose turn it is. One that is new joins the head of the line."""
    made = generate(round(count * plan.generated), random.getrandbits(32))
    written = list(pairs_in(plan.pairs))
    now = min((due[pair.text] for pair in written if pair.text in due), default=0.0)
    for pair in written:
        due.setdefault(pair.text, now - random.random())
    chosen = made + sorted(written, key=lambda pair: due[pair.text])[: count - len(made)]
    return random.sample(chosen, len(chosen))


def _halves(batch: list[Example]) -> tuple[list[Example], list[Example]]:
    """Equal work for each core. The short go together, which spares padding."""
    batch = sorted(batch, key=lambda example: len(example.source))
    work = torch.tensor([len(example.source) + len(example.target) for example in batch]).cumsum(0)
    middle = int((work - work[-1] / 2).abs().argmin()) + 1
    return batch[:middle], batch[middle:]
