"""The OpenAPI document, made from the public endpoints and their types."""

import re
from collections.abc import Mapping, Sequence
from importlib.metadata import version
from types import NoneType
from typing import Any

import msgspec

from samedeal.engine.games import GAMES
from samedeal.play.results.board_scores import KINDS
from samedeal.web.edge.credentials import COOKIE
from samedeal.web.rest.endpoint import Endpoint
from samedeal_protocol import resources

PATH = "/api/v1/openapi.json"

_Json = dict[str, Any]
_CHOICES = {"game": list(GAMES), "board": list(KINDS)}
_SIGNED_IN: list[_Json] = [{"token": []}, {"cookie": []}]


def document(endpoints: Sequence[Endpoint]) -> _Json:
    used = (each.types.get(role) for each in endpoints for role in ("body", "query", "return"))
    types = [resources.Problem, *(each for each in used if each not in (None, NoneType))]
    found, components = msgspec.json.schema_components(
        types, ref_template="#/components/schemas/{name}"
    )
    references = dict(zip(types, found, strict=True))
    paths: dict[str, _Json] = {}
    for each in endpoints:
        operation = _operation(each, references, components)
        paths.setdefault(each.path, {})[each.method.lower()] = operation
    about = (resources.__doc__ or "").partition("\n\n")[2]
    return {
        "openapi": "3.1.0",
        "info": {"title": "SameDeal", "version": version("samedeal"), "description": about},
        "paths": paths,
        "components": {
            "schemas": components,
            "securitySchemes": {
                "token": {"type": "http", "scheme": "bearer"},
                "cookie": {"type": "apiKey", "in": "cookie", "name": COOKIE},
            },
        },
    }


def _operation(endpoint: Endpoint, references: Mapping[Any, _Json], components: _Json) -> _Json:
    def content(shape: type | None) -> _Json:
        if shape not in references:
            return {}
        return {"content": {"application/json": {"schema": references[shape]}}}

    types = endpoint.types
    done: _Json = {"description": "Done.", **content(types["return"])}
    if endpoint.sheet:
        done["content"] |= {"text/csv": {"schema": {"type": "string"}}}
    operation = {
        "operationId": endpoint.handler.__name__,
        "summary": endpoint.summary,
        "parameters": [_path_parameter(name) for name in re.findall(r"{(\w+)}", endpoint.path)],
        "responses": {
            str(endpoint.status): done,
            "default": {"description": "Refused.", **content(resources.Problem)},
        },
    }
    if "query" in types:
        fields = components[types["query"].__name__]["properties"]
        operation["parameters"] = [
            *operation["parameters"],
            *({"name": name, "in": "query", "schema": schema} for name, schema in fields.items()),
        ]
    if "body" in types:
        operation["requestBody"] = {"required": True, **content(types["body"])}
    if "caller" in types:
        operation["security"] = _SIGNED_IN if endpoint.needs_player else [*_SIGNED_IN, {}]
    return operation


def _path_parameter(name: str) -> _Json:
    schema = {"type": "string"} | ({"enum": _CHOICES[name]} if name in _CHOICES else {})
    return {"name": name, "in": "path", "required": True, "schema": schema}
