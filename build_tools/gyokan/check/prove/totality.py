"""Whether a normal form that no tree vouches for has a value."""

from gyokan.check.prove.context import Context
from gyokan.check.prove.poly import Atom, Poly
from gyokan.check.prove.rebuild import atoms_within
from gyokan.check.prove.signs import is_integer, is_nonnegative, is_nonzero, is_positive

_TOTAL = {"symbol", "function", "variable", "word", "trace", "slot", "ones", "identity", "sum"}
_TOTAL |= {"exp", "sin", "cos", "abs", "sign", "delta", "erf", "arctan", "pi", "determinant"}
_TOTAL |= {"hot", "mean"}


def survives_emptiness(context: Context, body: Poly, variable: Atom) -> bool:
    """Whether what may be taken out of a sum or an integral has a value without the variable.

    Over an empty range a tree is defined whatever its body is, but the normal form is not.
    """
    from gyokan.check.prove.inverses import INVERSE, is_invertible  # which is made of sums

    outside = body.collect(lambda atom: variable in atom.variables).values()
    free = body.variables - {variable}
    inverses = [a for a in atoms_within(body) if a.kind is INVERSE and a.variables <= free]
    return all(has_value(context, part, strictly=False) for part in outside) and all(
        is_invertible(context, atom.args[0]) for atom in inverses
    )


def has_value(context: Context, poly: Poly, strictly: bool) -> bool:
    """Unless `strictly`, look only at what the algebra may cancel: divisors, roots, logarithms."""
    for monomial in poly.terms:
        for atom, exponent in monomial:
            if exponent < 0 and not is_nonzero(context, atom.poly):
                return False
            if exponent % 1 and not is_nonnegative(context, atom.poly):
                return False
            if not _atom_has_value(context, atom, strictly):
                return False
    return True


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
    return own and all(has_value(context, argument, strictly) for argument in inner)
