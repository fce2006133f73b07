"""Solve a puzzle in English: run its readings, loosen them until an answer convinces, and merge what they find."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import TypeAlias

from wordlathe.errors import InputError
from wordlathe.language.parser import grammar, parse
from wordlathe.reader import understand
from wordlathe.reader.loosening import CHEAPEST, loosen
from wordlathe.reader.reading import Understanding, WeightedReading
from wordlathe.solver.attempt import Answer, Attempt
from wordlathe.solver.hints import hinted, hinted_property
from wordlathe.solver.jobs import Job, Options, Result, checked_text
from wordlathe.solver.schedule import Schedule

__all__ = ["Answer", "Attempt", "Source", "solve", "solve_readings"]

# Another reader, such as a chat model. It has its turn after the offline one, and calls `Attempt.run`.
Source: TypeAlias = Callable[[Attempt], None]

_EXAMPLE = "Name a fruit. Rearrange its letters to name another fruit."
_WHAT_TO_TRY = (
    "Not understood: no wordplay was found to search for. Say in English what the things are and what is done to "
    f'their letters or sounds, as in "{_EXAMPLE}", or ask a short question, such as "anagram of listen".'
)
# With other readers waiting, the offline reader keeps to this share of the time limit.
_OFFLINE_SHARE = 0.3
_NEARLY = 1.2
_NONE_RARE = (
    "Not understood: no search here finds a property of these words that is unusual enough for a puzzle. "
    "Give the words to `common` to see the ordinary ones."
)
# Words drawn at random seldom share a property that scores more than this.
_RARE = 6.0


def solve(
    text: str,
    options: Options,
    hint: int = 0,
    *,
    sources: Sequence[Source] = (),
    heard: Callable[[Understanding], None] | None = None,
) -> Result:
    """The likeliest answers, best first. With `hint`, only hints at the best. `heard` gets the readings at once."""
    text = checked_text(text, "puzzle", _EXAMPLE)
    job = _start(options, hint)
    attempt = attempt_on(text, job)
    understanding = attempt.understanding
    if heard:
        heard(understanding)
    if len(set(understanding.shared)) > 1:
        shared = _shared_property(understanding, job)
        return hinted_property(shared, hint) if hint and shared.understood else shared
    try:
        _read_offline(attempt, _OFFLINE_SHARE if sources else 1.0)
        for source in sources:
            if not attempt.ended:
                source(attempt)
    except KeyboardInterrupt:
        attempt.stopped = "interrupted"
    result = attempt.result()
    if not result.understood and not result.stopped:
        result.notes.append(_WHAT_TO_TRY)
    return hinted(result, hint, understanding) if hint else result


def solve_readings(readings: Iterable[WeightedReading | str], options: Options, hint: int = 0) -> Result:
    """As `solve`, from readings or queries that someone has corrected. Each is run, and none is loosened."""
    given = [WeightedReading(checked_text(each, "query")) if isinstance(each, str) else each for each in readings]
    if not given:
        raise InputError("There is no reading to run.")
    for reading in given:
        parse(reading.query)
    attempt = Attempt(_start(options, hint), Understanding(True, readings=tuple(given)))
    schedule = Schedule(attempt)
    schedule.add(given)
    try:
        schedule.run(every=True)
    except KeyboardInterrupt:
        attempt.stopped = "interrupted"
    if attempt.trials and all(trial.error for trial in attempt.trials):
        raise InputError(attempt.trials[0].error)
    return hinted(attempt.result(), hint, attempt.understanding) if hint else attempt.result()


def attempt_on(text: str, job: Job) -> Attempt:
    """An attempt that has read the text."""
    understanding = understand(text, job.lexicon)
    return Attempt(job, replace(understanding, text=understanding.text or text))


def _start(options: Options, hint: int) -> Job:
    if isinstance(hint, bool) or not isinstance(hint, int) or hint < 0:
        raise InputError(f"The number of hints must be a whole number, 0 or more, not {hint!r}.")
    grammar()
    if hint:  # The word in hand and the answers so far would both spoil it.
        report = options.progress
        options = replace(options, partial=None, progress=report and (lambda at: report(replace(at, word=""))))
    return Job(options, builtin=True)


def _shared_property(understanding: Understanding, job: Job) -> Result:
    """A setter's property is a rare one, so those that any few words might have do not answer a challenge."""
    from wordlathe.solver.common.ranking import shared_by

    result = shared_by(list(dict.fromkeys(understanding.shared)), job)
    if understanding.is_list or result.stopped or any(each.score > _RARE for each in result.solutions):
        return replace(result, understood=True)
    return replace(result, solutions=[], understood=False, notes=[_NONE_RARE])


def _read_offline(attempt: Attempt, share: float) -> None:
    readings = attempt.understanding.readings
    schedule = Schedule(attempt, share)
    if attempt.understanding.is_list:
        # Another translation has its turn only if it is nearly as likely, and the first finds nothing.
        for doubt in sorted({each.doubt for each in readings if each.doubt < _NEARLY}):
            if attempt.best_score == -math.inf:
                own = [each for each in readings if each.doubt == doubt and not each.loosened]
                schedule.add(each for each in own if each.weight > own[0].weight - _NEARLY)
                schedule.run(every=True)
        return
    schedule.add(readings)
    schedule.run(down_to=CHEAPEST)
    if schedule.worth(CHEAPEST):
        schedule.add(loosen(readings, attempt.job.lexicon))
        schedule.run()
