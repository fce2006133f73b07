// What this browser remembers: settings and recent searches. The page still works where storage is refused.

const MOST_RECENT = 50;

export function recall(name, otherwise) {
  try {
    return JSON.parse(localStorage.getItem(`wordlathe.${name}`)) ?? otherwise;
  } catch {
    return otherwise;
  }
}

export function remember(name, value) {
  try {
    localStorage.setItem(`wordlathe.${name}`, JSON.stringify(value));
  } catch {
    // Nothing is lost but a convenience.
  }
}

export const recentSearches = () => recall("history", []);

export function noteSearch(search) {
  const others = recentSearches().filter((each) => JSON.stringify(each.search) !== JSON.stringify(search));
  remember("history", [{ search, time: Date.now() }, ...others].slice(0, MOST_RECENT));
}
