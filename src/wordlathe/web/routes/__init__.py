"""The routes under /api, by topic. No request names a file or an address.

Bodies are JSON. A failure is `{"error": "..."}` with status 400 (bad input, unknown members included), 403 (a guard),
404, 413, 500 or 503 (busy or still building). A mistake in a query adds `offset`, in characters, and an ambiguous file
adds `choice` and `options`.

| Route | Takes | Gives |
|---|---|---|
| `POST searches` | a search | a task |
| `DELETE tasks/ID` | | `cancelled` |
| `GET status` | | `ready`, `building`, `searches` |
| `POST readings` | `query`, optional `correction: {control, value}` | `query`, `lines`, `unused`, `new_lines` |
| `GET language` | | the reference |
| `GET lookup`, `GET categories` | `?term` or `?words`, and `limit` | an entry; `categories` |
| `POST categories/members` | `category`, `entries` | `list` |
| `GET lists`, `GET saved` | | `lists` and `problems`; `saved` |
| `GET lists/NAME`, `GET lists/NAME/csv` | `?limit`, `offset`, `containing` | its header, `entries`, `found`; CSV |
| `PUT lists/NAME` | the file, and the members of `lists.Upload` in the address | a report |
| `POST lists/NAME/fetch` | `kind` (`wikipedia`, `category`), `title`, `column`, `replace`, `extends` | a task |
| `PATCH lists/NAME` | `action` (`add`, `rescore`, `hide`, `reset`), `entries`, `score` | `list` |
| `POST lists/NAME/entry` | `old`, `new` or both; `score` | `list` |
| `PUT saved/NAME` | `kind`, `text`, `options`, `replace` | the saved search |
| `POST lists/NAME/rename`, `saved/NAME/rename` | `name` | `list`; the saved search |
| `DELETE lists/NAME`, `saved/NAME` | | `removed` |

A search has `kind` and `text`, and may have `limit`, `timeout`, `min_score`, `list` and `offensive`. With `csv_only` it
has no limit, and gives just `csv`, `count`, `complete` and `shortfall`.

| `kind` | Its own members |
|---|---|
| `query`, `round`, `common`, `rack` | |
| `solve` | `reading`, a corrected query; `origin`, the loosened one it came from |
| `match` | `dialect` |
| `anagram` | `min_length`, `max_words`; `include`, `exclude` (comma-separated) |
| `discover` | `second`, `word` |
| `ladder` | `second`, `steps` (`change,drop`), `rearrange`, `words` |
| `square` | `double`, `words`. The text is the first rows, or a size |
| `wordle` | The text is like `crane:bygbb slate:bbgbg`; `b` is grey |
| `bee` | `center` |

A task is a stream of server-sent events.

| Event | Body |
|---|---|
| `started`, `waiting`, `building` | `id`; nothing; `stage`, `fraction` |
| `progress` | `word`, `fraction`, `found` |
| `reading` | the likeliest `query`, all `likely` readings, the cleaned `puzzle` |
| `items`, `item` | a round's `items`; one answer and its place, `at` |
| `partial` | the best `results` so far |
| `done` | what `--json` prints, plus `csv`, `hints`, `shortfall`, and each result's `drawings` and `reasons` |
| `error` | a failure |
"""
