"""The slow, obvious evaluator that the engine is compared with: try every binding, by the plain meanings.

It knows the language and asks the lexicon about single entries. It imports nothing of the engine.
"""

from functools import cache, partial
from itertools import combinations, pairwise, product

import numpy as np

from wordlathe.folding import fold
from wordlathe.language import tree
from wordlathe.language.checks import FREE_DOMAINS, Checker, check
from wordlathe.language.operations import OPERATIONS, Entry, Kind
from wordlathe.language.operations.logic import same
from wordlathe.language.operations.places import MAX_BLANKS, counts, gaps, places, spans
from wordlathe.language.pattern import parse_pattern
from wordlathe.language.tree import Call, Category, Number, Pattern, Slice, Text, Var, call
from wordlathe.lexicon.strings import Strings
from wordlathe.phonemes import stress


def written_entries(query):
    """The quoted texts that stand for entries: the items of domains, and those whose words or sounds are asked for."""
    for statement in query.statements:
        if isinstance(statement, tree.Declare):
            yield from (node.text for node in tree.walk(statement.domain) if isinstance(node, Text))
        for node in tree.walk(getattr(statement, "condition", None) or getattr(statement, "value", None) or Number(0)):
            if isinstance(node, Call) and node.name in OPERATIONS:
                for parameter, arg in zip(OPERATIONS[node.name].parameters_for(len(node.args)), node.args, strict=True):
                    if parameter.type in ("entry", "aligned", "spoken", "domain"):
                        items = (item for part in tree.operands(arg, "+") for item in tree.operands(part, "list"))
                        yield from (item.text for item in items if isinstance(item, Text) and fold(item.text))


class Facts:
    """What one lexicon says of single entries. Asking is slow, so oracles share the answers."""

    def __init__(self, lexicon):
        self.lexicon = lexicon
        self.entry, self.ids_of, self.said, self.plus = map(cache, (self.entry, self.ids_of, self.said, self.plus))

    def plus(self, *texts):
        return Facts(self.lexicon.with_entries(texts)[0]) if texts else self

    def ids_of(self, letters):
        return self.lexicon.find(Strings.of([letters]))[1]

    def entry(self, number):
        ids = np.array([number])
        entry = Entry(self.lexicon.letters(ids).tolist()[0])
        hyphens, *surname = (int(self.lexicon.column(n, ids)[0]) for n in ("hyphens", "surname_start", "surname_stop"))
        entry.id, entry.text, entry.hyphens = number, self.lexicon.texts(ids)[0], hyphens
        entry.words = tuple(entry[a:b] for a, b in pairwise([*self.lexicon.word_spans(ids)[1], len(entry)]))
        entry.surname = entry[slice(*surname)]
        return entry

    def spelled_by(self, text):
        return [text] if isinstance(text, Entry) else [self.entry(int(number)) for number in self.ids_of(text)]

    def said(self, what, number):
        ids = np.array([number])
        if what == "sounds":
            return self.lexicon.sounds(ids)[1].tolist()
        if what == "guesses":
            _, sounds, guessed = self.lexicon.sounds_or_guesses(ids)
            return sounds[guessed].tolist()
        if what == "voices":
            return self.lexicon.voices(ids).tolist()[0]
        return list(map(self.entry, self.lexicon.links(what, ids)[1].tolist()))


facts_of = cache(Facts)


class Oracle:
    """Evaluates under its `bindings`. It is also the world that plain meanings consult."""

    def __init__(self, lexicon, query):
        self.query, self.kinds, self.bindings = query, check(query), {}
        self.strict = self.unknown = False
        known, written = facts_of(lexicon), list(dict.fromkeys(written_entries(query)))
        facts = known.plus(*(text for text in written if text not in [e.text for e in known.spelled_by(fold(text))]))
        self.lexicon, self.entry, self.spelled_by, self.said = facts.lexicon, facts.entry, facts.spelled_by, facts.said
        self.kind = cache(self.kind)
        self.written = {
            text: next(entry for entry in self.spelled_by(fold(text)) if entry.text == text) for text in written
        }

    def sounds(self, entry):
        return self.said("sounds", entry.id)

    def voices(self, entry):
        return self.said("voices", entry.id)

    def links(self, name, entry):
        return self.said(name, entry.id)

    def kind(self, node):
        return Checker(self.kinds).kind(node)

    def holds(self, condition):
        """True, False, or None if it cannot be known."""
        match condition:
            case Call("!=", sides):
                return self.holds(call("not", Call("=", sides)))
            case Call("no_rhyme", args):
                rimes = [call("rime", arg) for arg in args]
                return self.holds(call("and", *(Call("!=", pair) for pair in combinations(rimes, 2))))
            case Call("rhymes" | "near_rhymes", sides) if self.repeats_a_word(sides):
                return False
            case Call("not", (inner,)):
                strict, self.strict = self.strict, True
                truth, self.strict = self.holds(inner), strict
                return None if truth is None else not truth
            case Call("and" | "or" as name, args):
                truths, decisive = [self.holds(arg) for arg in args], name == "or"
                return decisive if decisive in truths else None if None in truths else not decisive
        self.unknown = False
        return True if any(self.truths(condition)) else None if self.unknown else False

    def truths(self, condition):
        """Two whole entries do not sound alike if each has its main stress where the other has none."""
        match condition:
            case Call("homophones", sides) | Call("=", (Call("sound"), Call("sound")) as sides):
                if all(map(self.entry_said, sides)):
                    pairs = self.arguments(Call("homophones", sides), ())
                    return (same(self, a, b) and not stress_moves(a, b) for a, b in pairs)
        return self.values(condition)

    def entry_said(self, node):
        if isinstance(node, Call) and node.name == "sound":
            return self.entry_said(node.args[0])
        return node if isinstance(node, Var | Text) and self.kind(node) is Kind.LETTERS else None

    def repeats_a_word(self, sides):
        def end(node):
            inner = isinstance(node, Call) and node.name in ("+", "sound")
            return end(node.args[-1]) if inner else self.entry_said(node)

        words = [call("word", entry, tree.Ordinal(-1)) for entry in map(end, sides) if entry]
        return any(self.holds(Call("=", pair)) for pair in combinations(words, 2))

    def values(self, node):
        """Every value of an expression, some perhaps more than once."""
        return (self.bindings[node.name],) if isinstance(node, Var) else self.worked_out(node)

    def worked_out(self, node):
        match node:
            case Text(text):
                yield self.written.get(text, fold(text))
            case Number(number):
                yield number
            case Slice(whole, at, single=True):
                yield from (text[at] for text in self.values(whole) if -len(text) <= at < len(text))
            case Slice(whole, start, stop, step):
                yield from (text[start:stop:step] for text in self.values(whole))
            case Call("list", items):
                yield from (value for item in items for value in self.values(item))
            case Call("in", (whole, domain)):
                yield from (self.is_in(text, domain) for text in self.values(whole))
            case Call(name):
                operation = OPERATIONS[name]
                for args in self.arguments(node, ()):
                    result = operation.meaning(*[self] * operation.needs_world, *args)
                    yield from [result] if isinstance(result, bool) else result

    def arguments(self, node, chosen):
        """Every choice of a call's arguments, after those that are chosen."""
        if len(chosen) == len(node.args):
            yield chosen
            return
        role, arg = OPERATIONS[node.name].parameters_for(len(node.args))[len(chosen)].type, node.args[len(chosen)]
        text = next((value for value in reversed(chosen) if isinstance(value, str)), "")
        for value in self.choices(role, arg, text, {"shift": 26, "any": MAX_BLANKS}.get(node.name, len(text))):
            yield from self.arguments(node, (*chosen, value))

    def choices(self, role, node, text, most):
        match role:
            case "entry":
                return (entry for value in self.values(node) for entry in self.spelled_by(value))
            case "aligned":
                return self.known(node, lambda entry: [entry] * bool(self.voices(entry)))
            case "spoken" if self.kind(node) is Kind.LETTERS:
                if len(words := tree.operands(node, "+")) > 1:
                    return self.values(call("+", *(call("sound", word) for word in words)))
                return self.known(
                    node, self.sounds, lambda entry: [] if self.strict else self.said("guesses", entry.id)
                )
            case "place" | "span":
                return places(node, text, self.values)
            case "spots":
                return [spans(node, text, self.values)]
            case "gap":
                return [partial(gaps, node, values=self.values)]
            case "texts":
                return [list(self.values(node))]
            case "count":
                return counts(node, most)
            case "position":
                return [getattr(node, "number", 0)]
            case "quote":
                return [node.text]
        return self.values(node)

    def known(self, node, ask, guess=lambda entry: []):
        """What is known of the entries that each value spells. With nothing known, a false condition is unknown."""
        for value in self.values(node):
            found = [fact for entry in self.spelled_by(value) for fact in ask(entry)]
            self.unknown |= not found
            yield from found + [each for entry in self.spelled_by(value) for each in guess(entry)]

    def is_in(self, text, domain):
        match domain:
            case Pattern(pattern):
                return parse_pattern(pattern).matches(text)
            case Category(name) if name in FREE_DOMAINS:
                return len(text) in free_lengths(domain)
            case Call("!", (inner,)):
                return not self.is_in(text, inner)
            case Call("&" | "|" as name, parts):
                return (all if name == "&" else any)(self.is_in(text, part) for part in parts)
        return text in self.candidates(domain, "")

    def candidates(self, domain, alphabet):
        """The values of a variable: a list's entries, a category's, or free letters of an alphabet."""
        match domain:
            case Call("list", items):
                return [self.written[text] for text in dict.fromkeys(item.text for item in items)]
            case Call("&", (first, *tests)):
                return [each for each in self.candidates(first, alphabet) if self.is_in(each, Call("&", tuple(tests)))]
            case Category(name) if name in FREE_DOMAINS:
                return ["".join(letters) for n in free_lengths(domain) for letters in product(alphabet, repeat=n)]
            case Category(name, ()):
                return list(map(self.entry, self.lexicon.category(name).ids.tolist()))
        raise NotImplementedError(domain)

    def solutions(self, alphabet=""):
        """Each binding under which the conditions hold. Free letters are drawn from the alphabet."""
        statements = self.query.statements
        declarations = [s for s in statements if isinstance(s, tree.Declare)]
        domains = {name: self.candidates(s.domain, alphabet) for s in declarations for name in s.names}
        lets = [s for s in statements if isinstance(s, tree.Let)]
        conditions = [self.remembering(s.condition) for s in statements if isinstance(s, tree.Require)]
        together = [s.names for s in declarations if all(isinstance(each, Entry) for each in domains[s.names[0]])]
        for chosen in product(*domains.values()):
            for bindings in self.named(dict(zip(domains, chosen, strict=True)), lets):
                self.bindings = bindings
                apart = all(len({self.bindings[name] for name in names}) == len(names) for names in together)
                if apart and all(holds() for holds in conditions):
                    yield {name: getattr(value, "text", value) for name, value in self.bindings.items()}

    def remembering(self, condition):
        """Whether the condition holds, worked out once for each binding of its own variables."""
        names, truths = sorted(tree.variables(condition)), {}

        def holds():
            key = tuple([getattr(self.bindings[name], "id", self.bindings[name]) for name in names])
            if key not in truths:
                truths[key] = self.holds(condition)
            return truths[key]

        return holds

    def named(self, bindings, lets):
        """The bindings with each choice of the named expressions."""
        if not lets:
            return [bindings]
        self.bindings, (let, *rest) = bindings, lets
        texts = set(map(str, self.values(let.value)))
        return [whole for text in texts for whole in self.named(bindings | {let.name: text}, rest)]

    def rows(self, alphabet=""):
        """The set of rows of a query that has `show`."""
        (shown,) = (s.names for s in self.query.statements if isinstance(s, tree.Show))
        return {tuple(bindings[name] for name in shown) for bindings in self.solutions(alphabet)}


def stress_moves(a, b):
    return {("0", "1"), ("1", "0")} <= set(zip(map(stress, a), map(stress, b), strict=True))


def chains(steps, start, end=None):
    """The set of chains that `chain` stands for, given every (rung, next rung) that the rest of its query allows."""
    paths, distance = [(start,)], {}
    for path in paths:
        distance.setdefault(path[-1], len(path))
        onward = (b for a, b in steps if a == path[-1] and b not in path)
        paths += [(*path, rung) for rung in onward if not any((earlier, rung) in steps for earlier in path[:-1])]
    if end is not None:
        return {path for path in paths if path[-1] == end and len(path) <= distance[end] + 2}
    lead_on = {a for a, b in steps if a in distance and distance[b] > distance[a]}
    return {path for path in paths[1:] if len(path) == distance[path[-1]] and path[-1] not in lead_on}


def free_lengths(domain):
    if not domain.lengths:
        return range(1, 2 if domain.name == "letter" else 201)
    return range(domain.lengths[0].low, (200 if domain.lengths[0].high is None else domain.lengths[0].high) + 1)
