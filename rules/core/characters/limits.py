"""How much a sheet holds. Editing and import share these, so that every export can be imported."""

MAX_COUNT = 9999  # Of stress, traumas, damage, wounds and Durability.
MAX_FLEX = 3
MAX_INFECTION = 99
MAX_ITEMS = 200
MAX_LINE = 200
MAX_NOTES = 4000
MAX_POINTS = 99
MAX_PROFILE_TEXT = 1000
MAX_REP = 100
MAX_SAVED_ROLLS = 50
MAX_SKILLS = 150

PROFILE = (
    "background",
    "career",
    "interest",
    "faction",
    "gender",
    "sex",
    "age",
    "muse",
    "original morph",
)
MAX_DRONES = 20  # That one character has used, and still owns.
