"""GeoNames: continents, countries, the states of the U.S., and cities of 15,000 people or more."""

from dataclasses import dataclass

from wordlathe.building.sources.packages import read_extract


@dataclass(frozen=True, slots=True)
class Country:
    """Territories with an ISO code are included. `capital` may be empty."""

    name: str
    code: str
    capital: str
    continent: str
    population: int
    currency: str


@dataclass(frozen=True, slots=True)
class City:
    """`state` is empty outside the United States."""

    name: str
    population: int
    country: str
    state: str
    continent: str


@dataclass(frozen=True, slots=True)
class Places:
    """Cities are largest first, and may share a name. `states` maps postal codes to names, D.C. included."""

    continents: list[str]
    countries: list[Country]
    states: dict[str, str]
    cities: list[City]


def read_places() -> Places:
    found = read_extract("places")
    countries, cities = [Country(*row) for row in found["countries"]], [City(*row) for row in found["cities"]]
    return Places(found["continents"], countries, found["states"], cities)
