"""The longest sheet that a file may hold, and reading a PDF back."""

import pypdfium2

from rules.core.characters import limits


def longest_sheet():
    """Every list at its limit, with lines at theirs. Each line ends in a mark to look for."""

    def lines(mark, length=limits.MAX_LINE):
        return [f" {mark}{n}".rjust(length, "w") for n in range(limits.MAX_ITEMS)]

    return {
        "skills": {f"Know: Field {n}": 50 for n in range(limits.MAX_SKILLS)},
        "motivations": lines("Mot"),
        "languages": lines("Lan"),
        "gear": lines("Kit"),
        "traits": lines("Tra", 60),
        "morph": {"model": "Flat", "ware": lines("War", 60), "traits": lines("Mor", 60)},
        "profile": dict.fromkeys(limits.PROFILE, "x" * limits.MAX_PROFILE_TEXT),
        "notes": "Last".rjust(limits.MAX_NOTES, "n"),
    }


def pages_in(pdf):
    """Each page's text, less its spaces and its places to break a line."""
    texts = (page.get_textpage().get_text_bounded() for page in pypdfium2.PdfDocument(pdf))
    return ["".join(text.replace("\u200b", "").split()) for text in texts]
