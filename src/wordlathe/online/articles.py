"""The names in a list article's HTML: one column of each table, and the head of each bullet.

Pages follow editors' habits, not a contract. Both of MediaWiki's parsers are read, and pages saved whole.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from selectolax.lexbor import LexborHTMLParser, LexborNode

from wordlathe.errors import InputError
from wordlathe.folding import fold, printable
from wordlathe.lexicon.categories.wording import singular

_CLUTTER = """style, script, noscript, template, nav, footer, figure, sup.reference, sup.mw-ref, sup.noprint,
    .mw-editsection, .navbox, .vertical-navbox, .hatnote, .infobox, .ambox, .shortdescription, .reflist, .refbegin,
    .references, .sidebar, .side-box, .gallery, .thumb, .toc, #toc, .toccolours, .navbar, .portalbox, .catlinks,
    .metadata, .sortkey, .flagicon, .legend, [role=navigation], [role=note], [hidden]"""
_HIDDEN = re.compile(r"display\s*:\s*none", re.IGNORECASE)
_BACK_MATTER = re.compile(
    r"((see also|references?|(foot|explanatory )?notes?|further reading|external links?|bibliography|sources|"
    r"citations|works cited|contents)( and |, )?)+"
)
_FOOTNOTE = re.compile(r"\[(\d+|[a-z]{1,2}|(note|nb|n) ?\d+|[a-z ]+ needed|\w+\?|edit)\]|[†‡§¶]|\*+(?=\s|$)")
_BRACKETED = re.compile(r"\s*\([^()]*\)(?!\w)")
_GLOSS = re.compile(r"\s+[-–—]\s|\s*—|\s+\(")
_AFTER_NAME = re.compile(r"""["”']?\s*($|[,:;(/–—]|-\s|\.$|(or|is|are|was|by|from|also)\s)""")
_ABOUT_LISTS = re.compile(
    r"(lists?|index|outline|glossary) of |(category|file|template|portal|help|wikipedia):\S", re.I
)
# Model-written: headers over names, and over things that go with names.
_NAME_HEADER = re.compile(r"\b(names?|titles?)\b")
_OTHER_HEADER = re.compile(
    r"\b(scientific|species|latin|binomial|botanical|native|local|other|alternat\w+|former|image|photo|picture|"
    r"portrait|flag|map|rank|no|number|year|date|code|abbr\w*|notes?|refs?|description)\b"
)
# HTML's own limit on colspan is 1,000; no list has this many columns.
_MOST_COLUMNS = 100
# Anything longer is a sentence about a name.
_MOST_WORDS = 16


@dataclass(frozen=True, slots=True)
class Cell:
    names: tuple[str, ...] = ()
    header: bool = False
    linked: bool = False
    wide: bool = False


@dataclass(slots=True)
class Article:
    """`address` is where a saved page says that it came from. `columns` are the headers of the columns taken."""

    names: list[str] = field(default_factory=list)
    columns: list[str] = field(default_factory=list)
    address: str = ""


def read_article(html: str | bytes, title: str = "", column: str | None = None) -> Article:
    """The names in page order, each once. `column` is a header or a number from 1, and leaves the bullets out."""
    page = LexborHTMLParser(html)
    canonical, heading = page.css_first("link[rel=canonical]"), page.css_first("h1, title")
    article = Article(address=(canonical and canonical.attributes.get("href")) or "")
    title = title or (heading.text() if heading else "")
    offered: list[str] = []
    for block in _blocks(_content(page)):
        if block.tag == "li":
            article.names += [] if column else _bullet_names(block)
            continue
        headers, rows = _split(_grid(block))
        offered += filter(None, headers)
        chosen = _asked_column(headers, column) if column else _name_column(headers, rows, title)
        if chosen is not None:
            article.columns.append(headers[chosen] or str(chosen + 1))
            article.names += [name for row in rows for name in row[chosen].names]
    if column and not article.columns:
        known = printable(", ".join(list(dict.fromkeys(offered))[:30])) or "none"
        raise InputError(f"No table has a column {printable(column)!r}. The headers are: {known}.")
    first = {fold(name): name for name in reversed(article.names)}
    article.names = [first[key] for key in dict.fromkeys(map(fold, article.names)) if key]
    article.columns = list(dict.fromkeys(article.columns))
    return article


def _content(page: LexborHTMLParser) -> LexborNode | None:
    """The article proper, without its clutter."""
    places = ("#mw-content-text", "body.mw-parser-output", "main", "body")
    root = next((node for place in places if (node := page.css_first(place))), None)
    if root is None:
        return None
    hidden = [node for node in root.css("[style]") if _HIDDEN.search(node.attributes.get("style") or "")]
    for node in {node.mem_id: node for node in [*root.css(_CLUTTER), *hidden]}.values():
        if node.tag in ("td", "th"):
            node.inner_html = ""  # The cell keeps its place in the row.
        elif node.mem_id != root.mem_id:
            node.decompose(recursive=False)
    return root


def _blocks(root: LexborNode | None) -> Iterator[LexborNode]:
    """Data tables and bullets in page order, outside the back matter. Tables that only lay out bullets are entered."""
    skipping = 0  # The level of the back-matter heading that we are under.
    pending = [root] if root else []
    while pending:
        node = pending.pop()
        if re.fullmatch(r"h[1-6]", tag := node.tag or ""):
            if not skipping or int(tag[1]) <= skipping:
                skipping = int(tag[1]) if _BACK_MATTER.fullmatch(" ".join(node.text().lower().split())) else 0
            continue
        is_data = tag == "table" and _is_data(node)
        if not skipping and (is_data or tag == "li"):
            yield node
        if not is_data:
            pending += reversed(list(node.iter()))


def _is_data(table: LexborNode) -> bool:
    if {"wikitable", "sortable"} & set((table.attributes.get("class") or "").split()):
        return True
    return not table.css_first("li, td table") and table.attributes.get("role") != "presentation"


def _grid(table: LexborNode) -> list[list[Cell]]:
    """The table's rows, with a spanning cell repeated in every place that it covers."""
    rows = [row for part in table.iter() if part.tag != "tfoot" for row in part.iter() if row.tag == "tr"]
    rows = [row for row in rows if "sortbottom" not in (row.attributes.get("class") or "").split()]
    places: list[dict[int, Cell]] = [{} for _ in rows]
    for number, row in enumerate(rows):
        at = 0
        for node in (node for node in row.iter() if node.tag in ("td", "th")):
            while at in places[number]:
                at += 1
            across = range(at, min(at + _span(node, "colspan"), _MOST_COLUMNS))
            header = node.tag == "th" and node.attributes.get("scope") != "row"
            cell = Cell(_cell_names(node), header, node.css_first("a") is not None, len(across) > 1)
            for covered in places[number : number + _span(node, "rowspan")]:
                covered.update(dict.fromkeys(across, cell))
    width = max((max(row, default=-1) + 1 for row in places), default=0)
    return [[row.get(at, Cell(header=True)) for at in range(width)] for row in places if row]


def _span(cell: LexborNode, name: str) -> int:
    digits = re.match(r"\s*([0-9]{1,4})(?![0-9])", cell.attributes.get(name) or "")
    return max(1, int(digits[1])) if digits else 1


def _split(grid: list[list[Cell]]) -> tuple[list[str], list[list[Cell]]]:
    """(each column's header, the data rows). A row that is one wide cell only divides the table."""
    rows = [row for row in grid if not (row[0].wide and all(cell is row[0] for cell in row))]
    top = next((number for number, row in enumerate(rows) if not all(cell.header for cell in row)), len(rows))
    columns = range(len(grid[0]) if grid else 0)
    headers = [" ".join(dict.fromkeys(name for row in rows[:top] for name in row[at].names)) for at in columns]
    return headers, [row for row in rows[top:] if not all(cell.header for cell in row)]


def _asked_column(headers: list[str], column: str) -> int | None:
    if column.isdecimal() and 1 <= int(column) <= len(headers):
        return int(column) - 1
    folded, wanted = [fold(header) for header in headers], fold(column)
    matches = [at for at, header in enumerate(folded) if wanted and wanted in header]
    return min(matches, key=lambda at: folded[at] != wanted, default=None)


def _name_column(headers: list[str], rows: list[list[Cell]], title: str) -> int | None:
    """The column likeliest to hold what the list is of. The weights are judgements; ties go to the left."""
    subject = re.split(r" (?:by|in|of|from|with) ", re.sub(r"^lists? of ", "", title.lower()))[0]
    stems = {singular(word) for word in re.findall(r"[a-z]{3,}", subject)} - {"the", "and", "list"}

    def promise(at: int) -> float:
        header, cells = headers[at].lower(), [row[at] for row in rows]
        texts = [cell.names[0] for cell in cells if cell.names and re.search(r"[^\W\d]{2}", cell.names[0])]
        if 2 * len(texts) < len(cells) or not texts:
            return -1
        named = _NAME_HEADER.search(header) or any(singular(word) in stems for word in header.split()[-1:])
        varied = len(set(texts)) / len(cells)
        linked = sum(cell.linked for cell in cells) / len(cells)
        return 3 * (not _OTHER_HEADER.search(header)) * (1 + bool(named)) + 2 * varied + linked / 2 + 1 / (1 + at)

    best = max(range(len(headers)), key=promise, default=None)
    return best if best is not None and promise(best) >= 0 else None


def _lines(node: LexborNode, skip: tuple[str, ...]) -> list[tuple[str, list[str]]]:
    """(text, texts of its links and italics) for each line of an element."""
    lines: list[tuple[list[str], list[str]]] = [([], [])]
    pending: list[LexborNode | None] = [*reversed(list(node.iter(include_text=True)))]
    while pending:
        if (part := pending.pop()) is None or part.tag in ("br", "hr"):
            lines.append(([], []))
        elif part.tag == "-text":
            lines[-1][0].append(part.text())
        elif part.tag not in skip:
            if part.tag in ("a", "i", "b"):
                lines[-1][1].append(_tidy(part.text()))
            edge = [None] if part.tag in ("li", "p", "div", "dd") else []
            pending += [*edge, *reversed(list(part.iter(include_text=True))), *edge]
    return [(text, marked) for parts, marked in lines if (text := _tidy("".join(parts)))]


def _tidy(text: str) -> str:
    return " ".join(_FOOTNOTE.sub("", re.sub("[\u00ad\u200b-\u200f\u2060\ufeff]", "", text)).split())


def _cell_names(cell: LexborNode) -> tuple[str, ...]:
    return tuple(name for text, marked in _lines(cell, ("table",)) for name in _names(text, marked, in_cell=True))


def _bullet_names(item: LexborNode) -> list[str]:
    links = [link.attributes.get("href") or "" for link in item.css("a")]
    lines = _lines(item, ("ul", "ol", "dl", "table"))
    if not lines or (links and all(link.startswith("#") for link in links) and lines[0][0] in lines[0][1]):
        return []
    return _names(*lines[0], in_cell=False)


def _names(text: str, marked: list[str], in_cell: bool) -> list[str]:
    """The name that a line begins with; or its names, if it is a cell of nothing but links."""
    marked = list(dict.fromkeys(filter(None, marked)))
    if in_cell and len(marked) > 1 and re.split(r"\s*[/;]\s*|,? or ", text) == marked:
        return marked
    bare = text.lstrip('"“')
    lead = next((mark for mark in marked if bare.startswith(mark) and _AFTER_NAME.match(bare, len(mark))), None)
    if lead is None:
        lead = _GLOSS.split(_BRACKETED.sub("", text))[0]
        lead = lead if in_cell else re.split(r"[,:;] ", lead)[0]
    name = re.sub(r'^["“](.*)["”]$', r"\1", re.sub(r"\s+\([^()]*\)$", "", lead).strip(" ,;:"))
    fits = name and len(name.split()) <= _MOST_WORDS and not _ABOUT_LISTS.match(name)
    return [name] if fits and name.lower() not in ("n/a", "—", "–", "-", "?") else []
