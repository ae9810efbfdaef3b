"""Whether a normal form that no tree vouches for has a value.

Over an empty range a tree is defined whatever its body is. So what comes out of the body, or was
noted while converting it, may divide by zero, and would then tell the rules that it does not.
"""

from gyokan.check.prove.context import Context, remembered
from gyokan.check.prove.poly import Atom, Poly
from gyokan.check.prove.rebuild import atoms_within
from gyokan.check.prove.signs import is_integer, is_nonnegative, is_nonzero, is_positive

_TOTAL = {"symbol", "function", "variable", "word", "trace", "slot", "ones", "identity", "sum"}
_TOTAL |= {"exp", "sin", "cos", "abs", "sign", "delta", "erf", "arctan", "pi", "determinant"}
_TOTAL |= {"hot", "mean"}


def survives_emptiness(context: Context, body: Poly, variable: Atom) -> bool:
    """Of what may be taken out of a sum or an integral over the variable."""
    outside = body.collect(lambda atom: variable in atom.variables).values()
    divisors_hold = all(_has_value(context, part, strictly=False) for part in outside)
    return divisors_hold and _inverses_exist(context, body, body.variables - {variable})


@remembered
def divides_soundly(context: Context, poly: Poly) -> bool:
    """Looks only at what the algebra may cancel: divisors, inverses, roots and logarithms."""
    divisors_hold = _has_value(context, poly, strictly=False)
    return divisors_hold and _inverses_exist(context, poly, poly.variables)


def has_value(context: Context, poly: Poly) -> bool:
    """With every function in it known to have one."""
    return _has_value(context, poly, strictly=True)


def _inverses_exist(context: Context, poly: Poly, scope: frozenset[Atom]) -> bool:
    from gyokan.check.prove.inverses import INVERSE, is_invertible  # which is made of sums

    inverses = [a for a in atoms_within(poly) if a.kind is INVERSE and a.variables <= scope]
    return all(is_invertible(context, atom.args[0]) for atom in inverses)


def _has_value(context: Context, poly: Poly, strictly: bool) -> bool:
    factors = dict.fromkeys(factor for monomial in poly.terms for factor in monomial)
    return all(
        (exponent > 0 or is_nonzero(context, atom.poly))
        and (exponent % 1 == 0 or is_nonnegative(context, atom.poly))
        and _atom_has_value(context, atom, strictly)
        for atom, exponent in factors
    )


def _atom_has_value(context: Context, atom: Atom, strictly: bool) -> bool:
    name, inner = atom.kind.name, [arg for arg in atom.args if isinstance(arg, Poly)]
    if name in ("ln", "gamma", "polygamma"):
        own = is_positive(context, inner[0])
    elif name in ("radicand", "reciprocal"):
        own = (is_nonnegative if name == "radicand" else is_nonzero)(context, inner[0])
    elif not strictly:
        own, inner = True, [] if atom.bound or atom.kind.guarded else inner
    elif name == "power":
        own = is_integer(context, inner[1]) and is_nonnegative(context, inner[1])
    elif name in ("word", "trace", "function"):
        own = all(other.kind.name in _TOTAL for other in atoms_within(atom))
    else:
        own = name in _TOTAL
    return own and all(_has_value(context, argument, strictly) for argument in inner)
