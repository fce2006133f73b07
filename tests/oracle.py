"""The slow, obvious evaluator that the engine is compared with: try every binding, by the plain meanings."""

from itertools import product

from wordlathe.engine.control import Control
from wordlathe.engine.domains import enter_literals, free_limits, members
from wordlathe.engine.plain import Plain
from wordlathe.engine.problem import problems, quoted_entries
from wordlathe.engine.rewrites import with_sounds, word_by_word
from wordlathe.engine.table import Run
from wordlathe.language import tree
from wordlathe.language.checks import check, special_domain


class Oracle(Plain):
    """Remembers what the lexicon said, which is most of the time that a brute-force search takes."""

    def __init__(self, lexicon, query):
        super().__init__(Run(lexicon, Control(600)), {})
        self.query, self.kinds, self.memory = query, check(query), {}
        for problem in problems(query):
            enter_literals(self.run, quoted_entries(problem))

    def remembered(self, key, compute):
        if key not in self.memory:
            self.memory[key] = compute()
        return self.memory[key]

    def entries(self, ids):
        return self.remembered(tuple(ids.tolist()), lambda: Plain.entries(self, ids))

    def spelled_by(self, text):
        return self.remembered(("spelled", text, getattr(text, "id", None)), lambda: Plain.spelled_by(self, text))

    def sounds(self, entry):
        return self.remembered(("sounds", entry.id), lambda: Plain.sounds(self, entry))

    def voices(self, entry):
        return self.remembered(("voices", entry.id), lambda: Plain.voices(self, entry))

    def links(self, name, entry):
        return self.remembered((name, entry.id), lambda: Plain.links(self, name, entry))

    def spoken(self, node):
        return tree.rewritten(with_sounds(node, self.kinds), word_by_word)

    def candidates(self, domain, alphabet):
        if special := special_domain(domain):
            shortest, longest = free_limits(special)
            return ["".join(letters) for n in range(shortest, longest + 1) for letters in product(alphabet, repeat=n)]
        return self.entries(members(self.run, domain).ids)

    def rows(self, alphabet=""):
        """The set of rows of a query that has `show`. Free letters are drawn from the alphabet."""
        statements = self.query.statements
        declarations = [s for s in statements if isinstance(s, tree.Declare)]
        domains = {name: self.candidates(s.domain, alphabet) for s in declarations for name in s.names}
        lets = [(s.name, self.spoken(s.value)) for s in statements if isinstance(s, tree.Let)]
        conditions = [self.spoken(s.condition) for s in statements if isinstance(s, tree.Require)]
        (shown,) = (s.names for s in statements if isinstance(s, tree.Show))
        together = [s.names for s in declarations if not special_domain(s.domain)]
        return {
            tuple(getattr(self.bindings[name], "text", self.bindings[name]) for name in shown)
            for chosen in product(*domains.values())
            for _ in self.bound(dict(zip(domains, chosen, strict=True)), lets)
            if all(len({self.bindings[name] for name in names}) == len(names) for names in together)
            and all(self.holds(condition) for condition in conditions)
        }

    def bound(self, bindings, lets):
        """Sets the bindings once for each choice of the named expressions."""
        self.bindings = bindings
        if not lets:
            yield
            return
        (name, value), *rest = lets
        for text in {str(worked.value) for worked in self.values(value)}:
            yield from self.bound(bindings | {name: text}, rest)
