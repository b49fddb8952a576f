"""The layers of a deck merged into one set of choices, each remembering where it was typed."""

from collections.abc import Sequence
from typing import Any

from generator.loading.languages import ORIGINAL
from generator.loading.layers import Layer
from generator.loading.topics import school_for
from generator.model.problems import Location, nearest_key
from generator.model.school import SchoolYear
from generator.teaching.plans import GradePlan
from generator.teaching.topic import Topic


class Choices:
    def __init__(
        self, layers: list[Layer], own_file: Location, topic: Topic, topics: Sequence[Topic] = ()
    ) -> None:
        self.topic = topic
        self.topics = topics  # all that there are, to name a number that is of another
        self.layers = layers
        self.own_file = own_file
        self._owners: dict[str, int] = {}
        for index, layer in enumerate(layers):
            for key in self._outdated_by(layer):
                self.drop(key)
            self._owners |= dict.fromkeys(layer.values, index)

    def _outdated_by(self, layer: Layer) -> list[str]:
        """Inherited choices that would keep the layer's own from taking effect."""
        current = {"level": "core"} | {key: self.get(key) for key in self._owners}
        changed = {key for key, value in layer.values.items() if value != current.get(key)}
        outdated: list[str] = []
        if changed & {"grade", "year", "level", *self.topic.keys}:
            outdated += filter(self._follows_grade, ("numbers", "forms", "standards"))
        if "seed" in changed and "grade" in self and self._follows_grade("numbers"):
            outdated.append("numbers")
        if "language" in changed:
            outdated.append("spelling")
        if "print.printer" in layer.values:
            outdated.append("print.back-offset")
        return outdated

    def _follows_grade(self, key: str) -> bool:
        """Whether a choice came with a built-in deck, or only spells out its grade's default."""
        if key not in self or self.layer(key).built_in:
            return True
        if key == "numbers" or "grade" not in self:
            return False
        usual = [getattr(self.plan(), key)]
        if key == "standards":
            school = school_for(self.topic, self.layer(key).language)
            year = self.get("year") or school.year_of(self.get("grade"))
            usual.append(year.standards_at(self.get("level", "core")))
        return any(one and tuple(self.get(key)) == one for one in usual)

    def plan(self) -> GradePlan:
        """The defaults of the deck's year or grade, and level. Only for a deck with a grade."""
        level = self.get("level", "core")
        if year := self.get("year") or self._topics_year():
            plan = self.topic.curriculum().year_plan(year, level)
        else:
            plan = self.topic.curriculum().grade_plan(self.get("grade"), level)
        return plan.with_settings(self.topic_settings())

    def _topics_year(self) -> SchoolYear | None:
        """The year that stands for the deck's grade, if its topic has a plan for each country."""
        if not self.topic.years:
            return None
        year = school_for(self.topic, self.get("language", ORIGINAL)).year_of(self.get("grade"))
        return year if year.grade == self.get("grade") else None

    def topic_settings(self) -> dict[str, Any]:
        """The values of the keys that only the deck's topic has, unless they are off or empty."""
        values = {key: self.get(key) for key in self.topic.keys if self.get(key)}
        return {key: tuple(one) if isinstance(one, list) else one for key, one in values.items()}

    def __contains__(self, key: str) -> bool:
        return key in self._owners

    def drop(self, key: str) -> None:
        self._owners.pop(key, None)

    def get(self, key: str, default: Any = None) -> Any:
        return self.layer(key).values[key] if key in self else default

    def section(self, name: str) -> dict[str, Any]:
        """The choices under `name`, keyed as the model's fields are."""
        keys = [key for key in self._owners if key.startswith(f"{name}.")]
        return {key.partition(".")[2].replace("-", "_"): self.get(key) for key in keys}

    def layer(self, key: str) -> Layer:
        return self.layers[self._owners[key]]

    def is_later(self, key: str, than: str) -> bool:
        return self._owners.get(key, -1) > self._owners.get(than, -1)

    def was_refused(self, *keys: str) -> bool:
        """Whether one was typed but failed its check, so that what rests on it cannot be judged."""
        return any(
            key in layer.document.tree and key not in layer.values
            for layer in self.layers
            if not layer.built_in
            for key in keys
        )

    def locate(self, key: str) -> Location:
        owner = nearest_key(key, self._owners)
        if not owner:
            return Location(self.own_file.file, None, key)
        return self.layer(owner).document.locate(key)

    def locations(self) -> dict[str, Location]:
        found = {"": self.own_file}
        for layer in self.layers:
            found |= {key: at for key, at in layer.document.locations.items() if key}
        return found | {key: self.locate(key) for key in self._owners}
