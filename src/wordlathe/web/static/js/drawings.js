// Drawing the steps of an answer, as the server has laid them out.

import { h, svg } from "./dom.js";

// Sizes in the drawing's own units, which are pixels at the usual text size.
const TILE = 40;
const PITCH = 44;
const WORD_GAP = 18;
const ROW = 96;
const ROLES = { dropped: "dropped", added: "added", moved: "moved", marked: "the part that matters" };

export function drawSteps(drawings) {
  const draw = { tiles: tileFigure, sounds: soundFigure, definitions: definitionChain };
  const tiles = drawings.filter(({ kind }) => kind === "tiles").flatMap(({ rows }) => rows.flatMap((row) => row.tiles));
  const roles = Object.entries(ROLES).filter(([role]) => tiles.some((tile) => tile.role === role));
  const figures = drawings.map((drawing) => draw[drawing.kind]?.(drawing) ?? h("p.working", drawing.caption));
  const legend = h("p.legend", { "aria-hidden": "true" }, roles.map(([role, words]) => h(`span.${role}`, words)));
  if (roles.length) figures.splice(drawings.findLastIndex(({ kind }) => kind === "tiles") + 1, 0, legend);
  return h("div.steps", figures);
}

function tileFigure({ rows, caption }) {
  return h(`figure.${rows.length > 1 ? "change" : "single"}`, tileRows(rows), h("figcaption", caption));
}

/** Rows of tiles, each centred under the last, with a thread from each tile to the place where it ends up. */
export function tileRows(rows) {
  const starts = rows.map(({ tiles }) => {
    let x = -PITCH;
    return tiles.map((tile) => (x += PITCH + (tile.gap ? WORD_GAP : 0)));
  });
  const width = Math.max(...starts.map((row) => row.at(-1))) + TILE;
  const xs = starts.map((row) => row.map((x) => x + (width - TILE - row.at(-1)) / 2));
  const threads = rows.map((row, at) =>
    (row.threads ?? []).map(([above, own]) => thread(xs[at - 1][above], xs[at][own], at * ROW, row.tiles[own].role)),
  );
  const tiles = rows.map((row, at) => row.tiles.map((tile, place) => drawTile(tile, xs[at][place], at * ROW)));
  const viewBox = `-2 -2 ${width + 4} ${(rows.length - 1) * ROW + TILE + 7}`;
  const picture = svg("svg.tiles", { viewBox, "aria-hidden": "true" }, threads, tiles);
  picture.style.width = `${(width + 4) / 16}rem`;
  return picture;
}

/** A ladder's rungs or a grid's rows, close together. */
export function drawFigure({ kind, rows }) {
  const longest = Math.max(...rows.map((row) => row.length));
  const pitch = kind === "grid" ? PITCH + 2 : PITCH + 8;
  const tiles = rows.map((row, down) => row.map((tile, at) => drawTile(tile, (at + (longest - row.length) / 2) * PITCH, down * pitch)));
  const viewBox = `-2 -2 ${longest * PITCH} ${(rows.length - 1) * pitch + TILE + 7}`;
  const picture = svg(`svg.tiles.${kind}`, { viewBox, "aria-hidden": "true" }, tiles);
  picture.style.width = `${(longest * PITCH) / 20}rem`;
  return picture;
}

function thread(from, to, top, role) {
  const [x1, x2, y1] = [from + TILE / 2, to + TILE / 2, top - ROW + TILE];
  const middle = (y1 + top) / 2;
  return svg(`path.thread.${role}`, { d: `M${x1} ${y1}C${x1} ${middle + 8} ${x2} ${middle - 8} ${x2} ${top}` });
}

/** Each role has a mark of its own as well as a colour. */
function drawTile({ text, role = "", phoneme }, x, y) {
  const marks = { dropped: "M7 33L33 7", added: "M30 7h6M33 4v6", moved: "M29 7h7M33.5 4.5L36 7l-2.5 2.5", marked: "M11 33h18" };
  return svg(`g.tile.${role}`, { transform: `translate(${x} ${y})` },
    svg("rect.edge", { y: 3, width: TILE, height: TILE, rx: 7 }),
    svg("rect.face", { width: TILE, height: TILE, rx: 7 }),
    svg(phoneme ? "text.spoken" : "text", { x: TILE / 2, y: phoneme ? 25 : 28 }, text),
    role && svg("path.mark", { d: marks[role] }),
  );
}

export function soundRow(tiles) {
  const sound = ({ text, role, phoneme }) => h(`span.sound.${role}`, h("b", text), h("small", phoneme));
  const rime = tiles.filter((tile) => tile.role).map((tile) => tile.text).join("");
  const label = tiles.map((tile) => tile.text).join(" ") + (rime && `; the rhyming part is ${rime}`);
  return h("span.sounds", { role: "img", "aria-label": label }, tiles.map(sound));
}

function soundFigure({ rows, caption }) {
  const rhyming = rows.some((row) => row.tiles.some((tile) => tile.role));
  return h("figure.heard",
    h("div.voices", rows.map((row) => h("div.voice", h("span.speaker", row.label), soundRow(row.tiles)))),
    h("figcaption", caption, rhyming && ". The rhyming part of each is shaded."),
  );
}

function definitionChain({ links }) {
  const link = ({ word, next, source, definition, remark }) =>
    remark
      ? h("li", h("p", remark))
      : h("li",
          h("span.headword", word, next && [" → ", next]),
          h("p", h("q", withMarked(definition, next)), " ", h("cite", source)),
        );
  return h(`ol.definitions.${links[0].next ? "chain" : ""}`, { "aria-label": "Definitions" }, links.map(link));
}

function withMarked(text, word) {
  const at = word ? text.toLowerCase().indexOf(word.toLowerCase()) : -1;
  return at < 0 ? text : [text.slice(0, at), h("mark", text.slice(at, at + word.length)), text.slice(at + word.length)];
}
