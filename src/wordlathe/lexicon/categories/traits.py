"""Traits: the facts that a modifier can ask for, each written `dimension:value`, as in `country:france`."""

from collections.abc import Iterable

from wordlathe.lexicon.categories.wording import exact_key, words_of

# Model-written. Words for traits that no list's facts spell out.
_GENERAL = {
    "gender:f": "female, woman, lady, girl",
    "gender:m": "male, man, boy",
    "life:living": "living, alive, current, contemporary, today, present, modern, active",
    "life:past": "past, dead, late, deceased, bygone, old, classic, yesteryear, historical, history, historic, "
    "ancient, 16th century, 17th century, 18th century, 19th century",
    "country:us": "American, America, U.S., domestic",
    "country:foreign": "foreign, overseas, international, non-American, abroad",
    "country:uk": "British, Britain, U.K., English, England",
    "country:scotland": "Scottish, Scotland, Scots",
    "country:wale": "Welsh, Wales",
    "country:russia": "Soviet",
    "country:netherland": "Holland",
    "country:europe": "European",
    "country:asia": "Asian",
    "country:africa": "African",
    "country:south america": "South American",
    "country:north america": "North American",
    "country:oceania": "Oceanian, South Pacific",
}
# Model-written. Each region's names, then its countries or states.
_REGIONS = {
    "country": {
        "Middle East, Middle Eastern, Mideast, Mideastern": "Bahrain, Cyprus, Egypt, Iran, Iraq, Israel, Jordan, "
        "Kuwait, Lebanon, Oman, Palestine, Qatar, Saudi Arabia, Syria, Turkey, United Arab Emirates, Yemen",
        "Scandinavia, Scandinavian, Nordic": "Denmark, Finland, Iceland, Norway, Sweden",
        "Central America, Central American": "Belize, Costa Rica, El Salvador, Guatemala, Honduras, Nicaragua, Panama",
        "Latin America, Latin American": "Argentina, Bolivia, Brazil, Chile, Colombia, Costa Rica, Cuba, Dominican "
        "Republic, Ecuador, El Salvador, Guatemala, Honduras, Mexico, Nicaragua, Panama, Paraguay, Peru, Uruguay, "
        "Venezuela",
        "Caribbean, West Indies, West Indian": "Antigua and Barbuda, Aruba, Bahamas, Barbados, Cuba, Dominica, "
        "Dominican Republic, Grenada, Haiti, Jamaica, Puerto Rico, Saint Kitts and Nevis, Saint Lucia, Saint Vincent "
        "and the Grenadines, Trinidad and Tobago",
        "Southeast Asia, Southeast Asian": "Brunei, Cambodia, East Timor, Indonesia, Laos, Malaysia, Myanmar, "
        "Philippines, Singapore, Thailand, Vietnam",
        "Balkans, Balkan": "Albania, Bosnia and Herzegovina, Bulgaria, Croatia, Greece, Kosovo, Montenegro, North "
        "Macedonia, Romania, Serbia, Slovenia",
        "Baltic": "Estonia, Latvia, Lithuania",
    },
    "state": {
        "Midwest, Midwestern": "Illinois, Indiana, Iowa, Kansas, Michigan, Minnesota, Missouri, Nebraska, North "
        "Dakota, Ohio, South Dakota, Wisconsin",
        "New England": "Connecticut, Maine, Massachusetts, New Hampshire, Rhode Island, Vermont",
        "South, Southern": "Alabama, Arkansas, Florida, Georgia, Kentucky, Louisiana, Mississippi, North Carolina, "
        "Oklahoma, South Carolina, Tennessee, Texas, Virginia, West Virginia",
        "West, Western": "Alaska, Arizona, California, Colorado, Hawaii, Idaho, Montana, Nevada, New Mexico, Oregon, "
        "Utah, Washington, Wyoming",
        "Southwest, Southwestern": "Arizona, Nevada, New Mexico, Oklahoma, Texas, Utah",
        "West Coast": "California, Oregon, Washington",
        "East Coast": "Connecticut, Delaware, Florida, Georgia, Maine, Maryland, Massachusetts, New Hampshire, New "
        "Jersey, New York, North Carolina, Pennsylvania, Rhode Island, South Carolina, Virginia",
    },
}
US = "country:us"


def key(name: str) -> str:
    return exact_key(words_of(name))


def dimension(trait: str) -> str:
    return trait.partition(":")[0]


class Traits:
    """`named` gives the traits that a word or phrase may ask for: "Georgia" has two."""

    def __init__(self) -> None:
        self.named: dict[str, list[str]] = {}
        self._wider: dict[str, set[str]] = {"country:scotland": {"country:uk"}, "country:wale": {"country:uk"}}
        for trait, names in _GENERAL.items():
            self._name(trait, names.split(", "))
        for kind, regions in _REGIONS.items():
            for names, parts in regions.items():
                region = f"{kind}:{key(names.partition(',')[0])}"
                self._name(region, names.split(", "))
                for part in parts.split(", "):
                    self._wider.setdefault(f"{kind}:{key(part)}", set()).add(region)

    def add_place(self, kind: str, name: str, adjectives: Iterable[str] = (), within: Iterable[str] = ()) -> None:
        """Teach a country or a state, with the words for its people and the wider places that hold it."""
        trait = f"{kind}:{key(name)}"
        self._name(trait, [name, *adjectives])
        self._wider.setdefault(trait, set()).update(f"country:{key(place)}" for place in within)

    def of(self, kind: str, value: str) -> set[str]:
        """The traits that one fact implies: a city in Ohio is in the Midwest, the U.S. and North America."""
        named = [trait for trait in self.named.get(key(value), ()) if dimension(trait) == kind]
        found = named[:1] or [f"{kind}:{key(value)}"]
        for trait in found:
            found += [wider for wider in self._wider.get(trait, ()) if wider not in found]
        return set(found)

    def _name(self, trait: str, names: Iterable[str]) -> None:
        for name in names:
            if trait not in (traits := self.named.setdefault(key(name), [])):
                traits.append(trait)
