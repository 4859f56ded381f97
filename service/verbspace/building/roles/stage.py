"""The build's stage for roles: tables, shipped or counted, tied to the model's vectors."""

from dataclasses import dataclass

from verbspace.building.corpus.cluster import Cluster
from verbspace.building.progress import step
from verbspace.building.roles.evidence import gather_evidence
from verbspace.building.roles.fitting import WEIGHTS, fit_for
from verbspace.building.roles.lists import RoleLists
from verbspace.building.roles.participants import participants_of
from verbspace.building.roles.tables import role_tables
from verbspace.building.settings import Package, RoleSettings
from verbspace.readers.corpus import Corpus
from verbspace.semantics.model import Roles
from verbspace.semantics.roles.tables import RoleTables
from verbspace.semantics.space.search import Space
from verbspace.shipped import SHIPPED
from verbspace.store.archive import read_role_tables


@dataclass
class RolesStage:
    settings: RoleSettings
    parser: Package
    space: Space
    corpus: Corpus | None
    cluster: Cluster

    def inputs(self) -> tuple[object, ...]:
        """What it depends on, besides the vectors and the corpus."""
        folder = SHIPPED / self.space.vocabulary.language_code
        patterns = "*.toml", "*.txt", "roles/*", "features/*"
        data = sorted(path for pattern in patterns for path in folder.glob(pattern))
        return self.settings, self.parser, data, WEIGHTS

    def roles(self, lists: RoleLists) -> Roles | None:
        if (tables := self._tables(lists)) is None:
            return None
        with step("tie roles to the vectors"):
            participants = participants_of(lists.participants, tables, self.space.vocabulary)
            return Roles(
                tables, fit_for(tables, self.space, participants), lists.features, participants
            )

    def _tables(self, lists: RoleLists) -> RoleTables | None:
        if self.settings.tables is not None:
            return read_role_tables(self.settings.tables)
        if self.corpus is None:
            return None
        evidence = gather_evidence(self.corpus, self.parser, self.cluster, self.settings)
        return role_tables(evidence, self.space, self.settings, self.cluster.cache, lists)
