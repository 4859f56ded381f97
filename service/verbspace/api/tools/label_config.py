"""Label Studio's labelling config: which tag takes our labels, and where a task has its text."""

import re
from typing import Any, NamedTuple

from verbspace.api.tools.common import safe_xml
from verbspace.errors import BadInput
from verbspace.semantics.annotate.labels import tool_label
from verbspace.semantics.space.search import Answer

VARIABLE = re.compile(r"\$([\w\[\].]+)")
MAX_TEMPLATE_CHARACTERS = 500
ONLY_FIELD = "$undefined$"
"""Where a plain-text import keeps its text, whatever the config calls it."""


class Control(NamedTuple):
    """A <Labels> tag and the <Text> that it labels."""

    name: str
    text_name: str
    template: str
    """The <Text> tag's value, such as `$text`, `$texts[0]` or `Title: $title`."""
    labels: dict[str, str]
    """Each name that a label answers to, and the value that Label Studio stores for it."""
    relations: dict[str, str]
    """The same for the config's <Relation> tags."""

    def texts(self, data: Answer) -> dict[int, str]:
        """The task's own texts, by where they start in what is shown. Empty if one is missing."""
        if isinstance(whole := data.get(self.template.removeprefix("$")), str):
            return {0: whole}
        texts, shift = {}, 0
        for variable in VARIABLE.finditer(self.template):
            value = _look_up(data, variable[1])
            if type(value) not in (str, int):
                return {}
            texts[variable.start() + shift] = str(value)
            shift += len(str(value)) - len(variable[0])
        return texts


def _look_up(data: Answer, path: str) -> Any:
    found: Any = data
    for step in re.findall(r"\w+", path):
        if isinstance(found, list) and step.isdecimal() and int(step) < len(found):
            found = found[int(step)]
        else:
            found = found.get(step) if isinstance(found, dict) else None
    return data.get(path, data.get(ONLY_FIELD)) if found is None else found


def is_blank(config: str, part: str) -> bool:
    """As a new project's is, until its owner sets up the labelling."""
    return not config.strip() or safe_xml(config, part).find(".//*[@toName]") is None


def best_control(config: str, part: str, ours: list[str]) -> Control:
    """Of the config's <Labels> tags, the one that knows most of our labels."""
    view = safe_xml(config, part)
    texts = {text.get("name"): text for text in view.iter("Text")}
    templates = {
        name: text.get("value", "")
        for name, text in texts.items()
        if text.get("valueType", "").lower() != "url"
    }
    relations = _names(view, "Relation")
    controls = [
        Control(tag.get("name", ""), target, templates[target], _names(tag, "Label"), relations)
        for tag in view.iter("Labels")
        if (target := tag.get("toName", "")) in templates
    ]
    if any(len(control.template) > MAX_TEMPLATE_CHARACTERS for control in controls):
        raise BadInput(part, f"Has a <Text> value over {MAX_TEMPLATE_CHARACTERS} characters long.")
    if controls:
        return max(controls, key=lambda c: sum(bool(tool_label(name, c.labels)) for name in ours))
    if len(templates) < len(texts):
        cause = (
            'Has a <Text> with valueType="url", and verbspace fetches no addresses.'
            " Import the texts themselves, and remove valueType."
        )
    elif view.find(".//HyperText") is not None:
        cause = "Labels <HyperText>, and verbspace reads no HTML. Import plain text, under <Text>."
    else:
        cause = "Needs a <Labels> tag whose toName is a <Text> tag."
    raise BadInput(part, cause)


def _names(parent: Any, tag: str) -> dict[str, str]:
    return {
        name.strip(): label.get("alias") or label.get("value", "")
        for label in parent.iter(tag)
        for name in (
            label.get("value", ""),
            label.get("alias", ""),
            *label.get("predicted_values", "").split(","),
        )
        if name.strip()
    }
