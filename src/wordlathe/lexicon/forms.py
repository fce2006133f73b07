"""The store's `form`: for each row, the forms that the entry can be."""

from enum import IntFlag


class Form(IntFlag):
    """SAW is both plain and past."""

    PLAIN = 1
    PLURAL = 2
    THIRD_PERSON = 4
    PAST = 8
    GERUND = 16
    COMPARATIVE = 32
    SUPERLATIVE = 64
    ABBREVIATION = 128
