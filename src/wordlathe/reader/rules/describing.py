"""Entering features in a state: on a thing itself where that can be done, and else as statements."""

from dataclasses import replace

from wordlathe.language.printer import ordinal
from wordlathe.reader.rules.features.feature import EACH, TOTAL, Feature
from wordlathe.reader.rules.features.groups import related
from wordlathe.reader.rules.state import Part, Parts, State, merged, spoken


def word_of(owner: str, at: int, as_name: bool = False) -> Part:
    """A thing's word at a position."""
    if as_name and at in (1, -1):
        return Part(spoken(f"{'first' if at == 1 else 'last'}_name({owner})"), owner, at)
    return Part(spoken(f"word({owner}, {ordinal(at)})"), owner, at)


def described(state: State, parts: Parts, features: list[Feature]) -> State:
    for feature in features:
        state = _related(state, parts, feature) if feature.kind == "group" else _spread(state, parts, feature)
    return state


def _related(state: State, parts: Parts, feature: Feature) -> State:
    if len(parts) == 1 and parts[0].bare:
        thing = state.thing(parts[0].owner)
        if (
            thing.words is None
            and not thing.sizes
            and ("_name(" in feature.value or (feature.value == "len(@)" and not thing.person))
        ):
            return state
        state = state.with_thing(replace(thing, words=thing.words or 2))
        parts = tuple(word_of(thing.name, at) for at in range(1, max(2, thing.words or 2) + 1) if at not in thing.fixed)
    members = [part.form.letters for part in parts if part.form.letters]
    if len(members) < 2:
        return state.costing(1)
    by_meaning = feature.value.startswith(("synonyms", "antonyms", "related"))
    return state.requiring(*related(feature.value, members), links=not by_meaning)


def _spread(state: State, parts: Parts, feature: Feature) -> State:
    """With a feature given to the one part, or the several, that it is said of."""
    where, one_thing = feature.where, len({part.owner for part in parts}) == 1
    if len(parts) > 1 and one_thing and parts[0].owner and not any(part.edited for part in parts) and where != EACH:
        parts = (Part(spoken(f"${parts[0].owner}"), parts[0].owner),)
    if len(parts) == 1 or feature.of_word:
        for part in parts:
            state = _on_part(state, part, feature)
        return state
    if where == TOTAL:
        return state if feature.kind == "words" else _on_part(state, merged(parts), feature)
    if isinstance(where, int):
        parts = parts[where - 1 : where] if where > 0 else parts[where:][:1]
    for part in parts:
        state = _on_part(state, part, replace(feature, where=None))
    return state


def _on_part(state: State, part: Part, feature: Feature) -> State:
    kind, value, where = feature.kind, feature.value, feature.where
    # No puzzle asks for a thing of one letter: such a remark is about something else.
    if kind == "nothing" or part.form.letters is None or (kind, value, where) == ("length", "1", None):
        return state
    if part.word and not part.edited and kind in ("length", "fixed"):
        part, where = Part(spoken(f"${part.owner}"), part.owner), part.word
    if not part.bare:
        return _as_statement(state, part.form.letters or "", feature)
    thing = state.thing(part.owner)
    if kind == "length" and where == EACH and thing.fixed and thing.words:
        blanks = [(at, int(value)) for at in range(1, thing.words + 1) if at not in thing.fixed]
        return state.with_thing(replace(thing, sizes=(*thing.sizes, *blanks)))
    if kind == "length" and (where == EACH or isinstance(where, int)):
        size = (where if isinstance(where, int) else 0, int(value))
        return state.with_thing(replace(thing, sizes=(*thing.sizes, size)))
    if kind == "fixed" and isinstance(where, int):
        given = f'word({thing.name}, {ordinal(where)}) = "{value}"'
        return state.with_thing(replace(thing, fixed=(*thing.fixed, where), conditions=(*thing.conditions, given)))
    if where == EACH and kind == "shape" and (thing.person or thing.words == 2) and len(state.things) == 1:
        for at in (1, -1):
            state = _as_statement(state, word_of(thing.name, at, thing.person).form.letters or "", feature)
        return state
    if isinstance(where, int):
        return _as_statement(state, word_of(thing.name, where, feature.of_word).form.letters or "", feature)
    match kind:
        case "length":
            thing = replace(thing, length=thing.length or int(value))
        case "words":
            thing = replace(thing, words=int(value))
        case "starts":
            thing = replace(thing, starts=value)
        case "ends":
            thing = replace(thing, ends=value)
        case "view":
            thing = replace(thing, whole=True, person=True, conditions=(*thing.conditions, f"words({thing.name}) > 1"))
        case "clue":
            thing = replace(thing, clues=(*thing.clues, value))
        case _:
            thing = replace(thing, conditions=(*thing.conditions, value.replace("@", f"${thing.name}")))
    return state.with_thing(thing).requiring(links=kind == "property")


def _as_statement(state: State, letters: str, feature: Feature) -> State:
    templates = {
        "length": f"len(@) = {feature.value}",
        "starts": f'starts(@, "{feature.value}")',
        "ends": f'ends(@, "{feature.value}")',
        "shape": feature.value,
        "property": feature.value,
    }
    if feature.kind not in templates:
        return state
    return state.requiring(templates[feature.kind].replace("@", letters), links=feature.kind == "property")
