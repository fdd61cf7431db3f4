"""A workflow that is an execution of a state machine."""

from contextlib import suppress

import boto3

from grammar_quest.adapters.outages import BRISK, reaching
from grammar_quest.common.workflows import Job, Workflow


def starter(state_machine_arn: str) -> Workflow:
    client = boto3.client("stepfunctions", config=BRISK)

    def start(job: Job) -> None:
        """The execution is named after the job, so Step Functions itself turns down a second start."""
        with reaching("workflow"), suppress(client.exceptions.ExecutionAlreadyExists):
            client.start_execution(
                stateMachineArn=state_machine_arn, name=f"{job.id}-{job.attempt}", input=job.model_dump_json()
            )

    return start
