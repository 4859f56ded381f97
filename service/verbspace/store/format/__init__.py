"""The stored format: the name of every part, and the attribute that it is read into.

An attribute may be renamed freely. Changing a stored name or what it means needs a new FORMAT, and
a migration from the last released one.
"""

from verbspace.semantics.model import Model
from verbspace.store.codec import Named, Record
from verbspace.store.format.classes import CLASSIFIER, DISCOVERIES, RELATION
from verbspace.store.format.roles import PARSER, ROLES
from verbspace.store.format.space import SPACE

FORMAT = 2

MODEL = Record(
    Model,
    space=("space", SPACE),
    classifiers=("classifiers", Named(CLASSIFIER)),
    discoveries=("discoveries", Named(DISCOVERIES)),
    relations=("relations", Named(RELATION)),
    roles=("roles", ROLES),
    parser=("parser", PARSER),
)
