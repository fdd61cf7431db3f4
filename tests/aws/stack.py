"""The template's stack, built from moto's S3, Secrets Manager and Step Functions and a real PostgreSQL."""

import json
from base64 import b64decode
from fnmatch import fnmatchcase

import boto3

from grammar_quest.comic.bundled import bundled_quest
from grammar_quest.common.changes import Changes
from tests.aws import template
from tests.aws.functions import Endpoint, Function, function_arn
from tests.aws.template import FUNCTIONS, ROOT, SECRETS, STATE_MACHINES
from tests.support import marker
from tests.support.product import eventually
from tests.support.provider import KEY

BUCKET = "grammar-quest-bucket"
ROLE = "arn:aws:iam::123456789012:role/states"


def sample(name):
    return json.loads((ROOT / "events" / f"{name}.json").read_bytes())


class Stack:
    def __init__(self, database_url):
        self.functions = {}
        self.endpoint = Endpoint(self.functions)
        self._database_url = database_url
        self.s3, self.states, self.vault = map(boto3.client, ["s3", "stepfunctions", "secretsmanager"])
        self.names = template.DEFAULTS | {
            "AWS::NoValue": None,
            "AWS::StackName": "grammar-quest",
            "Database.Endpoint.Address": "127.0.0.1",
            "Bucket": BUCKET,
            "Bucket.Arn": f"arn:aws:s3:::{BUCKET}",
            **{name: name for name in FUNCTIONS},
            **{f"{name}.Arn": function_arn(name) for name in FUNCTIONS},
        }
        self.s3.create_bucket(Bucket=BUCKET)
        self.names |= {name: self._create_secret(name, secret) for name, secret in SECRETS.items()}
        self.names |= {name: self._create_machine(name, machine) for name, machine in STATE_MACHINES.items()}
        self.update()

    def deploy_first(self):
        # A real function starts with no quest staged, and needs the analyzer for that. One is enough here.
        bundled_quest.cache.pop("cat-bed", None)
        assert self.deploy()["Status"] == "SUCCESS"
        self.deployed_keys = set(self.keys())
        self.first_deployment = self["prepare"]

    def __getitem__(self, function):
        return self.functions[f"{function.title()}Function"]

    def update(self, variables=None, **parameters):
        """Starts every function afresh. The analyzer finds only the marker's slips."""
        for function in self.functions.values():
            function.stop()
        self.names |= template.DEFAULTS | parameters
        for name in FUNCTIONS:
            environment = template.environment(name, self.names) | (variables or {})
            environment.pop("AWS_ENDPOINT_URL_LAMBDA", None)
            self.functions[name] = Function(name, environment | {"DATABASE_URL": self._database_url})
        self["analyzer"].module["models"].analyze = marker.analyze

    def deploy(self, **changes):
        """What the custom resource tells CloudFormation."""
        self["prepare"].invoke(sample("prepare-create") | {"ResponseURL": self.endpoint.url} | changes)
        return self.endpoint.answers.pop()

    def clear(self):
        """Forget the pictures of earlier tests, which would spare the next one its painting."""
        for key in set(self.keys()) - self.deployed_keys:
            self.s3.delete_object(Bucket=BUCKET, Key=key)

    def secret(self, name):
        return json.loads(self.vault.get_secret_value(SecretId=name)["SecretString"])

    def keys(self, prefix=""):
        return [
            each["Key"] for each in self.s3.list_objects_v2(Bucket=BUCKET, Prefix=prefix).get("Contents", [])
        ]

    def executions(self, machine="RedrawStateMachine"):
        return self.states.list_executions(stateMachineArn=self.names[machine], maxResults=1000)["executions"]

    def execution(self, job, machine="RedrawStateMachine"):
        """Once it has ended."""
        arn = f"{self.names[machine].replace(':stateMachine:', ':execution:')}:{job['id']}-{job['attempt']}"

        def ended():
            execution = self.states.describe_execution(executionArn=arn)
            return execution["status"] != "RUNNING" and execution

        return eventually(ended)

    def settle(self):
        eventually(
            lambda: all(run["status"] != "RUNNING" for m in STATE_MACHINES for run in self.executions(m))
        )

    def grants(self, function):
        return template.grants(FUNCTIONS[function.name], self.names)

    def forbidden_calls(self):
        return {
            (function.name, *call)
            for function in self.functions.values()
            for call in function.calls
            if not any(allows(grant, call) for grant in self.grants(function))
        }

    def _create_secret(self, name, secret):
        if generated := template.resolved(secret, self.names).get("GenerateSecretString"):
            settings = {generated["GenerateStringKey"]: f"generated{name}"}
        else:
            settings = dict.fromkeys(json.loads(secret["SecretString"]), KEY)
        return self.vault.create_secret(Name=name, SecretString=json.dumps(settings))["ARN"]

    def _create_machine(self, name, machine):
        text = (ROOT / machine["DefinitionUri"]).read_text("utf-8")
        definition = template.resolved(
            {"!Sub": text}, template.resolved(machine["DefinitionSubstitutions"], self.names)
        )
        return self.states.create_state_machine(name=name, definition=definition, roleArn=ROLE)[
            "stateMachineArn"
        ]


def allows(grant, call):
    return grant[0] == call[0] and fnmatchcase(call[1], grant[1])


class ApiGateway:
    """Makes the one-machine server's events into those of a stage, or of a custom domain's base path."""

    def __init__(self, stack, *, stage="", base_path=""):
        self._stack, self._stage, self._base_path = stack, stage, base_path
        self.changes = Changes()
        self.changes.close()  # API Gateway lets no request wait.

    def resolve(self, request, _context):
        sent, prefix = request["path"], self._stage + self._base_path
        if not sent.startswith(prefix):
            return {"statusCode": 403, "multiValueHeaders": {}, "body": ""}
        proxy = sent.removeprefix(prefix).strip("/")
        event = sample("api-start-game" if proxy else "api-page")
        event["requestContext"]["path"] = sent
        event |= request | {
            "requestContext": event["requestContext"],
            "path": sent.removeprefix(self._stage) or "/",
            "pathParameters": {"proxy": proxy} if proxy else None,
            "body": request["body"] and b64decode(request["body"]).decode(),
            "isBase64Encoded": False,
        }
        return self._stack["api"].invoke(event)
