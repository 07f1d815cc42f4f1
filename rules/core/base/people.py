"""The people at the table, and the characters as results name them."""

from rules.core.base.records import Record


class Person(Record):
    """A Discord user, with the name that they went by when it was noted."""

    id: int
    name: str


class Who(Record):
    """A character in a result. One with an alias is hidden from the players."""

    id: str
    name: str
    alias: str = ""
