"""How likely each slip of the pen or the thumb is. A cost is a negative log probability."""

from itertools import pairwise

_VOWELS = "aeiouy"
_KEYBOARD = "qwertyuiop asdfghjkl zxcvbnm qaz wsx edc rfv tgb yhn ujm ik ol wa es rd tf yg uh ij ok pl"
_ALIKE = "cs ck sz td bp fv vw vb gj gk mn lr ct st xs qk qc uw"


def _pairs(runs: str) -> set[str]:
    return {pair for run in runs.split() for a, b in pairwise(run) for pair in (a + b, b + a)}


_SUBSTITUTIONS = (
    dict.fromkeys(_pairs(_KEYBOARD), 6.0)
    | dict.fromkeys(_pairs(_ALIKE), 4.8)
    | {a + b: 4.8 for a in _VOWELS for b in _VOWELS}
    | dict.fromkeys(_pairs("aei iy ao ou"), 3.8)
)
_ANY_SUBSTITUTION = 8.0
_TRANSPOSITION = 4.0
_FIRST_LETTER = 2.0
_SPELT_ALIKE = (
    "f/ph f/gh sh/ti sh/ci sh/ch ee/ea i/ee i/ea ks/x k/ch u/oo u/ou ite/ight o/au o/aw s/th z/th y/ie "
    "ch/t k/qu j/dg ai/i er/ure a/er"
)
_SOUNDS = [pair.split("/") for pair in _SPELT_ALIKE.split()]
_SAME_SOUND = 4.5


def slip_cost(written: str, meant: str) -> float:
    """A Damerau-Levenshtein distance in which common slips are cheap."""
    sounds = [(a, b) for pair in _SOUNDS for a, b in (pair, pair[::-1]) if a in written and b in meant]
    left_out = [_left_out(meant, j) for j in range(len(meant))]
    cost = [[0.0] * (len(meant) + 1) for _ in range(len(written) + 1)]
    for j, step in enumerate(left_out):
        cost[0][j + 1] = cost[0][j] + step
    for i, a in enumerate(written):
        added = _added(written, i)
        cost[i + 1][0] = cost[i][0] + added
        for j, b in enumerate(meant):
            changed = 0 if a == b else _SUBSTITUTIONS.get(a + b, _ANY_SUBSTITUTION)
            best = min(cost[i][j] + changed, cost[i][j + 1] + added, cost[i + 1][j] + left_out[j])
            if i and j and a == meant[j - 1] and b == written[i - 1]:
                best = min(best, cost[i - 1][j - 1] + _TRANSPOSITION)
            for ours, theirs in sounds:
                if written.endswith(ours, 0, i + 1) and meant.endswith(theirs, 0, j + 1):
                    best = min(best, cost[i + 1 - len(ours)][j + 1 - len(theirs)] + _SAME_SOUND)
            cost[i + 1][j + 1] = best
    return cost[-1][-1] + (_FIRST_LETTER if written[0] != meant[0] else 0)


def _left_out(word: str, index: int) -> float:
    if index and word[index] == word[index - 1]:
        return 2.2
    return 3.8 if word[index] in "aeiouhc" else 4.6


def _added(word: str, index: int) -> float:
    if index and word[index] == word[index - 1]:
        return 2.8
    return 4.2 if word[index] == "e" else 5.2 if word[index] in "aiouh" else 6.8
