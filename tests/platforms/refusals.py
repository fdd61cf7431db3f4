class RefusedError(Exception):
    def __init__(self, status, reason):
        super().__init__(reason)
        self.status, self.reason = status, reason


def require(condition, status, reason):
    if not condition:
        raise RefusedError(status, reason)
