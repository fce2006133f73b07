"""Solve a puzzle in English: run its readings, loosen them until an answer convinces, and merge what they find."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import TypeAlias

from wordlathe.errors import InputError, MachineError
from wordlathe.language.parser import grammar, parse
from wordlathe.reader import understand
from wordlathe.reader.loosening import BEST_WEIGHT, loosen, with_stand_ins_owned
from wordlathe.reader.reading import Reading, Understanding
from wordlathe.solver import results
from wordlathe.solver.attempt import Answer, Attempt
from wordlathe.solver.hints import hinted
from wordlathe.solver.jobs import Job, Options, Result, checked_text
from wordlathe.solver.schedule import Schedule

__all__ = ["Answer", "Attempt", "Source", "solve", "solve_readings"]

# Another reader, such as a chat model. It has its turn after the offline one, and calls `Attempt.run`.
Source: TypeAlias = Callable[[Attempt], None]

_EXAMPLE = "Name a fruit. Rearrange its letters to name another fruit."
# With other readers waiting, or with a text that it could not follow, the offline reader keeps to this share
# of the time limit.
_OFFLINE_SHARE = 0.3
# A text that the reader could not follow counts as understood only if a guess finds an answer of these log odds.
_WORTH_SHOWING = -2.0


def solve(text: str, options: Options, hint: int = 0, *, sources: Sequence[Source] = ()) -> Result:
    """The likeliest answers, best first. With `hint`, only that many hints at the best one."""
    text = checked_text(text, "puzzle", _EXAMPLE)
    job = _start(options, hint)
    attempt = attempt_on(text, job)
    understanding = attempt.understanding
    try:
        _read_offline(attempt, _OFFLINE_SHARE if sources else 1.0)
        for source in sources:
            if not attempt.ended:
                source(attempt)
    except KeyboardInterrupt:
        attempt.stopped = "interrupted"
    result = attempt.result()
    if not result.readings:
        _say_what_was_understood(result, understanding)
    return hinted(result, hint, understanding) if hint else result


def solve_readings(readings: Iterable[Reading | str], options: Options, hint: int = 0) -> Result:
    """As `solve`, from readings or queries that someone has corrected. Each is run, and none is loosened."""
    given = [Reading(checked_text(each, "query")) if isinstance(each, str) else each for each in readings]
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
    """An attempt that has read the text. If the reader fails, the things in it can still be spotted."""
    try:
        understanding = with_stand_ins_owned(understand(text, job.lexicon))
    except MachineError:
        raise
    except Exception as error:
        return Attempt(job, Understanding(False, text), notes=[f"The reader failed: {type(error).__name__}: {error}"])
    return Attempt(job, replace(understanding, text=understanding.text or text))


def _start(options: Options, hint: int) -> Job:
    if isinstance(hint, bool) or not isinstance(hint, int) or hint < 0:
        raise InputError(f"The number of hints must be a whole number, 0 or more, not {hint!r}.")
    grammar()
    if hint:  # The word in hand and the answers so far would both spoil it.
        report = options.progress
        options = replace(options, partial=None, progress=report and (lambda at: report(replace(at, word=""))))
    return Job(options, builtin=True)


def _read_offline(attempt: Attempt, share: float) -> None:
    schedule = Schedule(attempt, share if attempt.understanding.understood else min(share, _OFFLINE_SHARE))
    schedule.add(attempt.understanding.readings)
    schedule.run(down_to=BEST_WEIGHT)
    if schedule.worth(BEST_WEIGHT):
        try:
            schedule.add(loosen(attempt.understanding, attempt.job.lexicon))
        except MachineError:
            raise
        except Exception as error:  # The exact readings still stand.
            attempt.notes.append(f"Loosening failed: {type(error).__name__}: {error}")
        schedule.run()
    if not attempt.understanding.understood and attempt.best_score < _WORTH_SHOWING:
        attempt.forget()


def _say_what_was_understood(result: Result, understanding: Understanding) -> None:
    """When no reading ran: the things that were found, and a query to start from."""
    if not result.stopped:
        result.understood = False
    things = [thing.description for thing in understanding.things]
    if things and not result.stopped:
        result.notes.append(f"Understood: {'; '.join(things)}. Not understood: what to do with the letters or sounds.")
    if understanding.starter:
        result.readings = [results.Reading(understanding.starter, understanding.ignored, (), "A query to start from")]
