import ast
import re

import pytest
import yaml
from openapi_spec_validator import OpenAPIV31SpecValidator

from api.app import ROUTES
from api.http.problems import KINDS
from api.schemas.actions import ACTION
from api.spec.document import as_yaml
from api.spec.examples import examples
from domain.events.envelope import TYPE_OF
from tests.support.client import resolved, spec, validator
from tests.support.processes import ROOT

SCHEMAS = spec()["components"]["schemas"]
OPERATIONS = {
    operation["operationId"]: operation
    for item in (*spec()["paths"].values(), *spec()["webhooks"].values())
    for method, operation in item.items()
    if method != "parameters"
}
# No request can cause these at a route of the spec: one is for other methods, and one is only ever told to a worker.
CODES_OF_NO_ROUTE = {"method_not_allowed", "not_due"}


def name_in(reference):
    return reference.rpartition("/")[2]


def contents_of(operation):
    for part in (operation.get("requestBody", {}), *operation["responses"].values()):
        yield from resolved(part).get("content", {}).items()


def parts_of(part):
    if isinstance(part, dict):
        yield part
    if isinstance(part, dict | list):
        for inner in part.values() if isinstance(part, dict) else part:
            yield from parts_of(inner)


def test_the_committed_file_is_what_the_code_generates():
    is_current = (ROOT / "openapi.yaml").read_text(encoding="utf-8") == as_yaml(spec())
    assert is_current, "openapi.yaml is stale: run `make spec`"


def test_it_is_valid_openapi_3_1():
    assert [error.message for error in OpenAPIV31SpecValidator(spec()).iter_errors()] == []


def test_it_is_served_as_json_and_as_yaml(site):
    assert site.call("GET", "/openapi.json").json == spec()
    assert yaml.safe_load(site.call("GET", "/openapi.yaml").text) == spec()


def test_it_has_every_route_under_v1(site):
    served = {
        (method.lower(), re.sub(r"<(?:\w+:)?(\w+)>", r"{\1}", rule.rule))
        for rule in site.flask.url_map.iter_rules()
        for method in rule.methods - {"HEAD", "OPTIONS"}
        if rule.rule.startswith("/v1")
    }
    paths = {path: item for path, item in spec()["paths"].items() if path.startswith("/v1")}
    assert served == {(method, path) for path, item in paths.items() for method in item if method != "parameters"}


def test_every_reference_leads_somewhere_and_every_component_is_used():
    referred = {part["$ref"] for part in parts_of(spec()) if "$ref" in part}
    components = {f"#/components/{kind}/{name}" for kind, named in spec()["components"].items() for name in named}
    assert referred <= components
    assert {name_in(unused) for unused in components - referred} == {"token", "oauth", *CODES_OF_NO_ROUTE}


def test_every_schema_and_parameter_is_described():
    assert [name for name, schema in SCHEMAS.items() if not schema.get("description")] == []
    parameters = [part for part in parts_of(spec()["paths"]) if "in" in part]
    assert [part["name"] for part in parameters if not (part.get("description") and part["schema"].get("type"))] == []


def test_every_field_has_a_type():
    untyped = [
        f"{name}.{field}"
        for name, schema in SCHEMAS.items()
        for field, described in schema.get("properties", {}).items()
        if not described.keys() & {"type", "$ref", "anyOf"}
    ]
    assert untyped == []


@pytest.mark.parametrize("name", OPERATIONS)
def test_an_operation_is_described_and_shows_examples_that_fit_its_schemas(name):
    assert OPERATIONS[name]["summary"]
    assert OPERATIONS[name]["description"]
    for content_type, content in contents_of(OPERATIONS[name]):
        assert content.get("examples") or content.get("example"), f"{content_type} has no example in examples.yaml"
        for example in content.get("examples", {}).values():
            choices = [name_in(choice["$ref"]) for choice in content["schema"].get("oneOf", [content["schema"]])]
            value = resolved(example)["value"]
            # Only a move has two forms, and an action is the one with a type.
            validator(choices[-1] if "type" in value else choices[0]).validate(value)


def test_the_server_can_read_every_example_of_a_body():
    bodies = [(view.__name__, e.body) for routes in ROUTES for e, view in routes.endpoints if e.body]
    for name, schema in bodies:
        for example in OPERATIONS[name]["requestBody"]["content"]["application/json"]["examples"].values():
            assert schema().load(dict(resolved(example)["value"])), name


@pytest.mark.parametrize(("union", "types"), [("Action", ACTION.variants), ("Event", TYPE_OF.values())])
def test_every_variant_has_an_example_that_fits_it(union, types):
    mapping = SCHEMAS[union]["discriminator"]["mapping"]
    assert set(mapping) == set(types)
    for name in map(name_in, mapping.values()):
        assert name in examples("schemas"), f"{name} has no example in examples.yaml"
        validator(name).validate(*SCHEMAS[name]["examples"])


def test_every_problem_code_has_an_example_with_a_real_detail():
    assert set(examples("problems")) == set(KINDS) == set(SCHEMAS["Problem"]["properties"]["code"]["enum"])
    for code in KINDS:
        example = spec()["components"]["examples"][code]
        validator("Problem").validate(example["value"])
        assert example["description"]


def test_the_listed_problem_codes_are_those_that_the_source_raises():
    files = [
        file
        for package in ("api", "cli", "domain", "service", "store", "workers")
        for file in (ROOT / package).rglob("*.py")
    ]
    # The spec's examples, stored refusals and gunicorn's own errors repeat codes that are raised elsewhere.
    trees = [
        ast.parse(file.read_text(encoding="utf-8"))
        for file in files
        if not any(map(file.match, ("spec/*", "records.py", "web_worker.py")))
    ]
    assert {code for tree in trees for code in codes_raised_in(tree)} == set(KINDS)


def codes_raised_in(tree):
    """The first argument of each `Refusal(...)`, and of `super().__init__(...)` in a subclass."""
    for scope in tree.body:
        subclass = isinstance(scope, ast.ClassDef) and "Refusal" in map(ast.unparse, scope.bases)
        makers = ("Refusal", "super().__init__") if subclass else ("Refusal",)
        for call in ast.walk(scope):
            if isinstance(call, ast.Call) and ast.unparse(call.func) in makers:
                codes = values_of(call.args[0], scope)
                assert codes, f"cannot tell the code of {ast.unparse(call)}"
                yield from codes


def values_of(argument, scope):
    """A literal, or each literal that the scope assigns to a variable, alone or as part of a tuple."""
    if isinstance(argument, ast.Constant):
        return [argument.value]
    return [
        ast.literal_eval(value)
        for node in ast.walk(scope)
        if isinstance(node, ast.Assign)
        for target, value in zip(
            *(getattr(side, "elts", [side]) for side in (node.targets[0], node.value)), strict=False
        )
        if ast.unparse(target) == ast.unparse(argument)
    ]


def test_each_problem_has_its_row_on_the_page_that_its_type_points_to(site):
    path, _, code = site.call("GET", "/v1/me").json["type"].partition("#")
    assert code == "unauthorized"
    assert re.findall(r'<tr id="(\w+)"', site.call("GET", path).text) == list(KINDS)


@pytest.mark.parametrize("action", [{}, {"type": "fly"}, {"type": "pick"}, {"type": "pick", "slot": 0, "more": 1}])
def test_the_check_of_every_answer_can_fail(action):
    assert (validator("Action").is_valid(action), validator("Action").is_valid({"type": "pick", "slot": 0})) == (
        False,
        True,
    )
