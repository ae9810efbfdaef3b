"""Drawing a concrete function or density in place of an arbitrary one."""

from collections.abc import Sequence
from functools import partial
from itertools import product

from flint import fmpq

from gyokan.check.probe.arithmetic.domains import REALS, Domain
from gyokan.check.probe.arithmetic.meter import meter
from gyokan.check.probe.arithmetic.scalars import ONE, ZERO
from gyokan.check.probe.evaluation.densities import JointNormal, Mixture, domain_of
from gyokan.check.probe.evaluation.profiles import Shape, parameter_domains
from gyokan.check.probe.evaluation.scope import Member, Scope
from gyokan.check.probe.evaluation.smooth import Form, SmoothFunction, features
from gyokan.check.probe.sampling.points import Block
from gyokan.check.probe.sampling.styles import Draft, Style
from gyokan.notation.declarations import Declaration

# The form of a density, as an option: this, or the number of components of a mixture.
NORMAL = 0

# Each as often as it is to be drawn.
_FORMS = (*[Form.PLAIN] * 4, Form.DECAYING, Form.POSITIVE)
_INTEGRABLE_FORMS = (Form.PLAIN, *[Form.DECAYING] * 2, *[Form.POSITIVE] * 3)
_UNUSUAL_FORMS = (Form.POSITIVE, *[Form.LEVELLING] * 3, Form.SLOW, Form.SLOPED)


def forms_for(style: Style, integrable: bool, has_chance: bool) -> Sequence[Form]:
    """A function of a random variable is taken to have a mean, so it does not grow too fast."""
    if style.unusual:
        return _UNUSUAL_FORMS if has_chance else (*_UNUSUAL_FORMS, Form.GROWING)
    return _INTEGRABLE_FORMS if integrable else _FORMS


def function(
    declaration: Declaration, member: Member, scope: Scope, draft: Draft, forms: Sequence[Form]
) -> Block:
    form = Form(draft.option((*member, ()), forms, valid=list(Form)))
    arity = sum(scope.size(p.rows) * scope.size(p.columns) for p in declaration.parameters)
    rows, columns = scope.size(declaration.rows), scope.size(declaration.columns)
    meter.spend(20 * arity * rows * columns)
    domain = Domain(ZERO) if form is Form.POSITIVE else REALS
    places = product(range(rows * columns), range(len(features(arity, form))))
    numbers = [draft.number((*member, place), domain) for place in places]
    build = partial(SmoothFunction, arity, form, rows, columns)
    return Block(member, numbers, [domain] * len(numbers), build)


def density(declaration: Declaration, member: Member, scope: Scope, draft: Draft) -> Block:
    supports = [
        [domain_of(support, scope)] * (scope.size(each.rows) * scope.size(each.columns))
        for each, support in zip(declaration.parameters, declaration.supports, strict=True)
    ]
    flat = [support for each in supports for support in each]
    most = 3 if all(support.values for support in flat) else 2
    components = draft.option((*member, ()), (NORMAL, 1, *[most] * 5))
    if components == NORMAL and all(support == REALS for support in flat):
        chosen = JointNormal.domains(len(flat))
        meter.spend(4 * len(chosen))
        numbers = [draft.number((*member, place), domain) for place, domain in chosen]
        build = partial(JointNormal, [len(each) for each in supports])
        return Block(member, numbers, [domain for _, domain in chosen], build)
    components = components or most
    shapes = list(Shape) if draft.style.unusual or draft.style.scales else [Shape.PLAIN]
    shape = Shape(draft.option((*member, (0,)), shapes, valid=list(Shape)))
    meter.spend(components * sum(20 + 8 * len(support.values) for support in flat))
    weight = (0, 0), Domain(ONE, fmpq(3))
    places = [weight] + [
        ((entry + 1, k), domain)
        for entry, support in enumerate(flat)
        for k, domain in enumerate(parameter_domains(support))
    ]
    numbers = [draft.number((*member, (c, *p)), d) for c in range(components) for p, d in places]
    domains = [domain for _, domain in places] * components
    return Block(member, numbers, domains, partial(Mixture, supports, shape))
