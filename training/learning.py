"""The training loop. It goes on from its checkpoint, and reads the pairs anew for each round of steps."""

from collections import Counter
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
    step, seen = 0, Counter[str]()
    if (work / _CHECKPOINT).exists():
        saved = torch.load(work / _CHECKPOINT)
        network.load_state_dict(saved["weights"], strict=False)
        optimizer.load_state_dict(saved["optimizer"])
        step, seen = saved["step"], Counter(saved["seen"])

    def gradients(examples: Sequence[Example]) -> tuple[tuple[torch.Tensor, ...], float, int]:
        loss, right = network(examples)
        return torch.autograd.grad(loss, list(learned.values())), loss.item(), right

    with ThreadPoolExecutor(2) as pool, tqdm(initial=step, total=plan.steps, unit="step", smoothing=0.05) as progress:
        while step < plan.steps:
            random = Random(f"{plan.seed} {step}")
            chosen = _chosen(plan, 2 * _HALF * min(_ROUND, plan.steps - step), seen, random)
            examples = [found for pair in chosen if (found := example_of(pair, pieces, numbers, random))]
            losses, rights = 0.0, 0
            for start in range(0, len(chosen), 2 * _HALF):
                batch = [examples[at % len(examples)] for at in range(start, start + 2 * _HALF)]
                (one, loss, right), (other, more, also) = pool.map(gradients, _halves(batch))
                torch._foreach_add_(one, other)
                for tensor, gradient in zip(learned.values(), one, strict=True):
                    tensor.grad = gradient
                for group in optimizer.param_groups:
                    group["lr"] = plan.rate_at(step) * group["size"]
                optimizer.step()
                step, losses, rights = step + 1, losses + loss + more, rights + right + also
                progress.update()
            progress.write(f"Step {step}: loss {losses / len(chosen):.2f} a pair, {rights / len(chosen):.0%} exact")
            saved = {"weights": learned, "optimizer": optimizer.state_dict(), "step": step, "seen": dict(seen)}
            torch.save(saved, work / "partial.pt")
            (work / "partial.pt").replace(work / _CHECKPOINT)


def _size(name: str, tensor: torch.Tensor) -> float:
    """The symbols start from nothing, and so learn faster."""
    return float(tensor.detach().square().mean().sqrt()) * (4 if name.startswith("symbols") else 1)


def _chosen(plan: Plan, count: int, seen: Counter[str], random: Random) -> list[Pair]:
    """Fresh generated pairs, and the written pairs that have been seen least."""
    made = generate(round(count * plan.generated), random.getrandbits(32))
    written = sorted(pairs_in(plan.pairs), key=lambda pair: (seen[pair.text], random.random()))[: count - len(made)]
    seen.update(pair.text for pair in written)
    return random.sample(made + written, len(made + written))


def _halves(batch: list[Example]) -> tuple[list[Example], list[Example]]:
    """Equal work for each core. The short go together, which spares padding."""
    batch = sorted(batch, key=lambda example: len(example.source))
    work = torch.tensor([len(example.source) + len(example.target) for example in batch]).cumsum(0)
    middle = int((work - work[-1] / 2).abs().argmin()) + 1
    return batch[:middle], batch[middle:]
