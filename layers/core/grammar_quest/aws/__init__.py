"""The AWS host: what the Lambda handlers share."""
