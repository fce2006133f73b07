"""Random well-typed query text, drawn from the table of operations so that a new operation is tested by itself."""

from wordlathe.language.operations import OPERATIONS, Kind

FORMS = {"in", "and", "or", "not"}
VALUE_KINDS = (None, Kind.LETTERS, Kind.SOUNDS, Kind.NUMBER)
TESTABLE = [name for name, op in OPERATIONS.items() if op.result in (*VALUE_KINDS, Kind.TRUTH) and name not in FORMS]
POSITIONS = ["first", "2nd", "3rd", "last", "2nd_last"]
SPANS = [
    *POSITIONS, "any", "any", "any(2)", "any(0..1)", "middle", "middle(2)", "first(2)", "last(1..2)", "2nd..3rd",
    "2nd..2nd_last", "all", "onset", "vowel", "consonant", "syllable(first)", "syllable(2nd)", "syllable(last)",
    "nth(2nd, consonant)", "nth(last, vowel)",
]  # fmt: skip
SLICES = ["[0]", "[-1]", "[2]", "[1:]", "[:-1]", "[:2]", "[-2:]", "[1:-1]", "[::2]", "[::-1]", "[-3:2]", "[3:0:-2]"]
QUOTES = {
    "capitals": ['"enclosed"', '"half-turn"'],
    "phones": ['"AY"', '"S"', '"T ER0"'],
    "fact": ['"synonym"', '"capital"'],
}


class Writer:
    """`names` are the variables that expressions may use."""

    def __init__(self, random, names, letters=("a", "b", "z", "ab", "t", "")):
        self.random, self.names, self.letters = random, names, letters

    def call(self, name, depth, alphabet=None):
        operation, pick = OPERATIONS[name], self.random.choice
        shared = alphabet or pick([Kind.LETTERS, Kind.LETTERS, Kind.SOUNDS])
        if alphabet is None and operation.parameters and operation.parameters[0].type == "any":
            shared = pick([Kind.LETTERS, Kind.NUMBER, Kind.LETTERS if name[0] in "<>" else Kind.SOUNDS])
        if operation.parameters and operation.parameters[0].type == "letters":
            shared = Kind.LETTERS
        parameters = [p for p in operation.parameters if not p.optional or self.random.random() < 0.5]
        parameters += [p for p in parameters if p.repeats and self.random.random() < 0.3]
        args = [self.argument(name, p, shared, depth - 1, index) for index, p in enumerate(parameters)]
        if not name.isidentifier():
            return "(" + f" {name} ".join(args) + ")"
        return f"{name}({', '.join(args)})" if args else name

    def argument(self, name, parameter, shared, depth, index):
        pick = self.random.choice
        match parameter.type:
            case "place":
                several = [f"every({self.span(shared)})", "some(2)", f"some(2, {self.span(shared)})", "[first, last]"]
                return pick(several) if self.random.random() < 0.3 else self.span(shared)
            case "span" | "spots":
                return self.span(shared)
            case "gap":
                sides = [f"before({self.span(shared)})", f"after({self.span(shared)})"]
                return pick([*POSITIONS, "any", "any", "inside", "middle", *sides])
            case "count":
                return pick(
                    ["1", "-1", "2", "1..2"] if name == "shift" else ["1", "0..1"] if name == "any" else ["1", "1..3"]
                )
            case "position":
                return pick([*POSITIONS, "any"])
            case "quote":
                return pick(QUOTES[name])
            case "texts":
                return pick([self.constant(shared), "vowel" if shared is Kind.LETTERS else 'phones("IY")'])
            case "spoken":
                return self.value(pick([Kind.LETTERS, Kind.SOUNDS]), depth)
            case "sounds":
                return self.constant(Kind.SOUNDS)
        kind = {"letters": Kind.LETTERS, "entry": Kind.LETTERS, "aligned": Kind.LETTERS, "number": Kind.NUMBER}
        wanted = kind.get(parameter.type, shared)
        return self.constant(wanted) if index and self.random.random() < 0.3 else self.value(wanted, depth)

    def span(self, alphabet):
        own = [self.constant(alphabet), 'one_of("bz")' if alphabet is Kind.LETTERS else "vowel_sound"]
        own.append(f"one_of({self.value(alphabet, 0)}[:2])")
        return self.random.choice(own if self.random.random() < 0.25 else SPANS)

    def constant(self, kind):
        if kind is Kind.NUMBER:
            return str(self.random.randint(0, 4))
        if kind is Kind.SOUNDS:
            return f"phones({self.random.choice(QUOTES['phones'])})"
        return f'"{self.random.choice(self.letters)}"'

    def value(self, kind, depth):
        if depth <= 0:
            name = self.random.choice(self.names)
            return {Kind.LETTERS: name, Kind.SOUNDS: f"sound({name})", Kind.NUMBER: f"len({name})"}[kind]
        if kind is not Kind.NUMBER and self.random.random() < 0.15:
            return self.value(kind, depth - 1) + self.random.choice(SLICES)
        names = [name for name in TESTABLE if OPERATIONS[name].result is kind]
        names += (
            ["+", "-"] if kind is Kind.NUMBER else [name for name in TESTABLE if OPERATIONS[name].result is None] * 2
        )
        name = self.random.choice(names)
        return self.call(name, depth, kind if OPERATIONS[name].result is None else None)

    def condition(self, depth):
        roll = self.random.random()
        if roll < 0.15:
            return f"not {self.condition(depth)}"
        if roll < 0.25:
            return f"({self.condition(depth)} {self.random.choice(['and', 'or'])} {self.condition(depth)})"
        if roll < 0.3:
            return f"{self.value(Kind.LETTERS, depth)} in {self.random.choice(['/a*/', '/*b./', 'letters(2..3)'])}"
        return self.call(self.random.choice([n for n in TESTABLE if OPERATIONS[n].result is Kind.TRUTH]), depth + 1)
