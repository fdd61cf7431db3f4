"""template.yaml, with its parameters, conditions and references worked out."""

import re
from pathlib import Path

import yaml

ROOT = Path(__file__).parents[2]


class _Loader(yaml.SafeLoader):
    pass


def _intrinsic(loader, name, node):
    scalar = isinstance(node, yaml.ScalarNode)
    return {
        f"!{name}": loader.construct_scalar(node) if scalar else loader.construct_sequence(node, deep=True)
    }


_Loader.add_multi_constructor("!", _intrinsic)
TEMPLATE = yaml.load((ROOT / "template.yaml").read_bytes(), _Loader)


def resources(kind):
    return {
        name: each.get("Properties") for name, each in TEMPLATE["Resources"].items() if each["Type"] == kind
    }


FUNCTIONS = resources("AWS::Serverless::Function")
STATE_MACHINES = resources("AWS::Serverless::StateMachine")
SECRETS = resources("AWS::SecretsManager::Secret")
DEFAULTS = {name: parameter["Default"] for name, parameter in TEMPLATE["Parameters"].items()}


def resolved(value, names):
    """`names` has what each parameter, `Ref` and `GetAtt` stands for."""
    match value:
        case {"!Ref": name} | {"!GetAtt": name}:
            return names[name]
        case {"!Sub": text}:
            return re.sub(r"\$\{(.+?)\}", lambda found: names[found[1]], text)
        case {"!If": [condition, yes, no]}:
            return resolved(yes if resolved(TEMPLATE["Conditions"][condition], names) else no, names)
        case {"!Equals": [first, second]}:
            return resolved(first, names) == resolved(second, names)
        case {"!Not": [condition]}:
            return not resolved(condition, names)
        case dict():
            return {key: resolved(part, names) for key, part in value.items()}
        case list():
            return [resolved(part, names) for part in value]
    return value


def own_variables(function):
    return FUNCTIONS[function].get("Environment", {}).get("Variables", {})


def environment(function, names):
    variables = TEMPLATE["Globals"]["Function"]["Environment"]["Variables"] | own_variables(function)
    return {name: str(value) for name, value in resolved(variables, names).items()}


def grants(properties, names):
    """Each (action, resource) that a function's or a state machine's policies allow."""
    statements = [each for policy in properties.get("Policies", []) for each in policy["Statement"]]
    return {
        (action, resource)
        for statement in resolved(statements, names)
        for action in _listed(statement["Action"])
        for resource in _listed(statement["Resource"])
        if resource is not None
    }


def _listed(value):
    return value if isinstance(value, list) else [value]
