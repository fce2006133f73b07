"""A chat model as one more reader. It proposes queries, the engine runs them, and what fails goes back to it."""

from urllib.parse import urlsplit

from wordlathe.engine.control import Progress
from wordlathe.errors import InputError, WordlatheError
from wordlathe.online.chat import BadReply, Chat, Message, PromptTooLong
from wordlathe.online.client import Client, excerpt
from wordlathe.online.faults import Stopped
from wordlathe.online.prompt import SCHEMA, Proposal, instructions, proposal_in, repair_request
from wordlathe.online.waiting import Watch
from wordlathe.reader.reading import WeightedReading
from wordlathe.solver.attempt import Attempt
from wordlathe.solver.model_queries import prepare

MOST_REPAIRS = 2
# Judgements, in the reader's weights: a model's first reading is a little less sure than a plain offline one.
_FIRST_WEIGHT, _EACH_LATER = -1.0, -0.5
# Kept back from the wait for the model, so that its queries can still be run.
_SECONDS_TO_SEARCH, _SHARE_TO_SEARCH = 2.0, 0.1
# Ollama's port. Its default context holds about 4,000 tokens, and it drops the rest without an error.
_OLLAMA_PORT = 11434
_LONGEST_ECHO = 1500


def ask_model(model: str, attempt: Attempt) -> None:
    """Add the model's readings to an attempt. No failure leaves here: it becomes a note."""
    control = attempt.job.control
    reserve = min(_SECONDS_TO_SEARCH, _SHARE_TO_SEARCH * control.remaining)
    notes: list[str] = []
    try:
        with Client(watch=Watch(control.cancel, control.deadline - reserve)) as client:
            chat = Chat(client, model, SCHEMA)
            notes = chat.notes
            problem = Conversation(chat, attempt).run()
    except Stopped as stop:
        attempt.stopped = stop.reason
        problem = "It did not answer within the time limit." if stop.reason == "timeout" else ""
    except WordlatheError as error:
        problem = str(error)
    attempt.notes += notes
    if problem:
        attempt.notes.append(f"The chat model gave no answer, so only the offline reading counts. {problem}")


class Conversation:
    """Each request holds the puzzle, the model's last proposal and what was wrong with it, and nothing older."""

    def __init__(self, chat: Chat, attempt: Attempt) -> None:
        self.chat, self.attempt = chat, attempt
        self.prompts = instructions()[-1:] if urlsplit(chat.address).port == _OLLAMA_PORT else instructions()
        self.candidates: dict[str, list[str]] = {}
        self.failed: dict[str, str] = {}

    def run(self) -> str:
        """Ask until a query has results. Returns why none had, or nothing."""
        puzzle = {"role": "user", "content": f"Puzzle: {self.attempt.understanding.text}"}
        messages, problems = [puzzle], [""]
        for _ in range(1 + MOST_REPAIRS):
            try:
                proposal = self._proposal(messages)
            except BadReply as bad:
                problems = [str(bad)]
                messages = [{"role": "user", "content": f"{puzzle['content']}\n\n{repair_request(problems)}"}]
                continue
            if not proposal.queries:
                return "It saw no wordplay to search for."
            self.candidates |= proposal.candidates
            problems = [self._problem(query, place, proposal) for place, query in enumerate(proposal.queries)]
            if not all(problems) or self.attempt.ended:
                return ""
            reports = [f"Query {n}: {problem[:_LONGEST_ECHO]}" for n, problem in enumerate(problems, 1)]
            said = Proposal(tuple(query[:_LONGEST_ECHO] for query in proposal.queries), {}).as_json()
            messages = [puzzle, {"role": "assistant", "content": said}]
            messages.append({"role": "user", "content": repair_request(reports)})
        return f"After {MOST_REPAIRS} repairs: {excerpt(problems[0].splitlines()[0])}"

    def _proposal(self, messages: list[Message]) -> Proposal:
        job = self.attempt.job
        if job.control.progress:
            job.control.progress(Progress(max(0.0, 1 - job.control.remaining / job.options.timeout), "the model", 0))
        while True:
            try:
                reply = self.chat.ask([{"role": "system", "content": self.prompts[0]}, *messages])
                break
            except PromptTooLong:
                del self.prompts[0]
                if not self.prompts:
                    raise
        if (proposal := proposal_in(reply)) is None:
            raise BadReply('The reply had no "queries", which must be a list of texts.')
        return proposal

    def _problem(self, text: str, place: int, proposal: Proposal) -> str:
        """Run one query, and return what went wrong, or nothing if it has results."""
        attempt = self.attempt
        try:
            ready = prepare(text, self.candidates, attempt.understanding.text, attempt.job.lexicon)
        except InputError as error:
            return str(error)
        if ready.query not in self.failed:
            summary = (f"From the chat model {excerpt(self.chat.model, 80)}",)
            reading = WeightedReading(ready.query, _FIRST_WEIGHT + _EACH_LATER * place, summary)
            # Half of the time is left for a repair.
            seconds = attempt.job.control.remaining / (len(proposal.queries) - place + 1)
            trial = attempt.run(reading, seconds, ready.suggested)
            if trial.outcome.solutions:
                return ""
            if trial.error:
                attempt.trials.remove(trial)  # The model hears of it; the user need not.
            empty = "It took too long. Narrow its domains." if trial.outcome.stopped else "It has no results."
            self.failed[ready.query] = trial.error or " ".join([empty, *trial.outcome.notes])
        return self.failed[ready.query]
