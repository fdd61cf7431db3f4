"""The least request that each operation of an OpenAPI description takes."""

from dataclasses import dataclass

_PLAIN = {"integer": 1, "number": 1, "boolean": False, "null": None}


def operations(description):
    """By names such as `GET /health`."""
    schemas = description["components"]["schemas"]
    return {
        f"{method.upper()} {path}": Operation(method, path, operation, schemas)
        for path, methods in description["paths"].items()
        for method, operation in methods.items()
    }


@dataclass
class Operation:
    method: str
    path: str
    described: dict
    schemas: dict

    @property
    def is_open(self):
        return {} in self.described.get("security", [{}])

    def request(self, examples):
        """The arguments of an httpx request. `examples` has values for fields and parameters, by name."""

        def required(place):
            return {
                each["name"]: self._value(each["name"], each["schema"], examples)
                for each in self.described.get("parameters", [])
                if each["in"] == place and each.get("required")
            }

        request = {
            "method": self.method,
            "url": self.path.format(**required("path")),
            "params": required("query"),
        }
        if body := self.described.get("requestBody"):
            request["json"] = self._value(None, body["content"]["application/json"]["schema"], examples)
        return request

    def _value(self, name, schema, examples):
        if name in examples:
            return examples[name]
        match schema:
            case {"$ref": reference}:
                return self._value(name, self.schemas[reference.rpartition("/")[2]], examples)
            case {"anyOf": [first, *_]} | {"allOf": [first, *_]} | {"oneOf": [first, *_]}:
                return self._value(name, first, examples)
            case {"enum": [first, *_]} | {"const": first}:
                return first
            case {"type": "object"}:
                fields = schema.get("required", [])
                return {field: self._value(field, schema["properties"][field], examples) for field in fields}
            case {"type": "array"}:
                return [
                    self._value(None, schema["items"], examples) for _ in range(schema.get("minItems", 0))
                ]
            case {"type": "string"}:
                return "word".ljust(schema.get("minLength", 0), "s")
        return _PLAIN[schema["type"]]
