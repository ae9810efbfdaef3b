"""Words that tell what the notes mean by a formula, in English and Japanese."""

import re
from dataclasses import dataclass

SUPPOSES = re.compile(
    r"\b(?:assum|suppos|constrain|subject to|satisf|set(?:ting)?\b|let\b|put(?:ting)?\b|given\b"
    r"|substitut|defin|denot|where\b|with\b|such that|requir|impos|if\b|for\b|writ|consider|since)"
    r"|仮定|制約|条件|満た|とお[くけきい]|と置|とす[るれ]|とし|定義|ただし|但し|ここで|のとき|ならば|なので",
    re.IGNORECASE,
)
CONSTRAINS = re.compile(
    r"\b(?:assum|suppos|constrain|subject to|such that|given that|impos|to zero|to \$?0|solve\b)"
    r"|仮定|制約|を満たすと|とお[くけきい]|と置|方程式",
    re.IGNORECASE,
)
CONCLUDES = re.compile(
    r"\b(?:so|thus|hence|therefore|gives?|giving|yields?|get|obtain|solving|rearrang\w+|follows)\b"
    r"|よって|したがって|従って|ゆえに|故に|より|解[くけい]|整理|すなわち|つまり|得",
    re.IGNORECASE,
)
INTRODUCES = re.compile(r"\b(?:let|define|consider|now)\b|定義|とお[くけき]|考え", re.IGNORECASE)
LOOKS_BACK = re.compile(r"(?:\bwhere|ただし|但し|ここで)\W*$", re.IGNORECASE)
EXPLAINS = re.compile(r"\b(?:where|with)\b|ここで|ただし|但し", re.IGNORECASE)

_SENTENCE_END = re.compile(r"[.!?](?=\s|$)|[。．]|\n\n")
_REACH = 200


@dataclass(frozen=True)
class Around:
    """The prose on either side of a formula."""

    before: str = ""
    after: str = ""

    def sentence(self) -> str:
        """What there is of the formula's sentence."""
        return f"{self._opening()} {_SENTENCE_END.split(self.after[:_REACH])[0]}"

    def leads_with(self, cue: re.Pattern[str]) -> bool:
        """Whether the cue is about this formula, and not about another in the sentence."""
        # Japanese puts its verb after the formula.
        closing = re.match(r"[とを][^$。、]*", self.after[:_REACH])
        opening = re.split(r"\$[^$]*[=<>\\][^$]*\$|, then", self._opening())[-1]
        return cue.search(f"{opening} {closing[0] if closing else ''}") is not None

    def _opening(self) -> str:
        sentences = _SENTENCE_END.split(self.before[-_REACH:])
        points_ahead = len(sentences) > 1 and re.search("following|次の|以下", sentences[-2])
        return sentences[-2] if points_ahead and not sentences[-1].strip() else sentences[-1]


def around(text: str, start: int, end: int) -> Around:
    return Around(text[max(start - _REACH, 0) : start], text[end : end + _REACH])
