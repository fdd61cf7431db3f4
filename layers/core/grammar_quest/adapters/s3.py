"""Blobs in a private S3 bucket."""

from collections.abc import Iterator
from pathlib import PurePosixPath

import boto3
from botocore.config import Config
from botocore.exceptions import ClientError
from cachetools.func import ttl_cache

from grammar_quest.adapters.outages import BRISK, reaching
from grammar_quest.common.concurrency import in_parallel

MEDIA_TYPES = {
    ".jpg": "image/jpeg",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".webp": "image/webp",
}
URL_VALID_SECONDS = 7200
URL_REUSED_SECONDS = 3600
# Without these, a URL names the global host, which redirects for a new bucket and so spoils the signature.
REGIONAL = Config(signature_version="s3v4", s3={"addressing_style": "virtual"})


class S3Blobs:
    """The role needs `s3:ListBucket`, or S3 answers a missing key with 403 and not with 404."""

    def __init__(self, bucket: str) -> None:
        self._bucket = bucket
        self._s3 = boto3.client("s3", config=BRISK.merge(REGIONAL))
        # A browser finds a picture in its cache only under the same URL.
        self._signed = ttl_cache(maxsize=1024, ttl=URL_REUSED_SECONDS)(self._sign)

    def put(self, key: str, data: bytes) -> None:
        media_type = MEDIA_TYPES.get(PurePosixPath(key).suffix, "application/octet-stream")
        with reaching("storage"):
            self._s3.put_object(Bucket=self._bucket, Key=key, Body=data, ContentType=media_type)

    def get(self, key: str) -> bytes:
        with reaching("storage"):
            try:
                return self._s3.get_object(Bucket=self._bucket, Key=key)["Body"].read()
            except self._s3.exceptions.NoSuchKey:
                raise FileNotFoundError(key) from None

    def exists(self, key: str) -> bool:
        with reaching("storage"):
            try:
                self._s3.head_object(Bucket=self._bucket, Key=key)
            except ClientError as error:
                if error.response["Error"]["Code"] == "404":
                    return False
                raise
        return True

    def keys(self, prefix: str) -> Iterator[str]:
        with reaching("storage"):
            pages = self._s3.get_paginator("list_objects_v2").paginate(Bucket=self._bucket, Prefix=prefix)
            yield from (each["Key"] for page in pages for each in page.get("Contents", []))

    def delete(self, *keys: str) -> None:
        with reaching("storage"):
            in_parallel(lambda key: self._s3.delete_object(Bucket=self._bucket, Key=key), keys, at_most=8)

    def url(self, key: str) -> str:
        return self._signed(key)

    def _sign(self, key: str) -> str:
        kept = f"private, max-age={URL_VALID_SECONDS}, immutable"
        request = {"Bucket": self._bucket, "Key": key, "ResponseCacheControl": kept}
        return self._s3.generate_presigned_url("get_object", request, ExpiresIn=URL_VALID_SECONDS)
