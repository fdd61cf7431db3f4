"""A teacher who writes quests, over HTTP."""

from base64 import b64decode, b64encode

from tests.support.product import bearer
from tests.support.school import Account, Teacher


def manuscript(*panels, **more):
    """A panel is its fields, or just its answer."""
    fields = [{"answers": [panel]} if isinstance(panel, str) else panel for panel in panels]
    return {"panels": [{"key": str(number), **panel} for number, panel in enumerate(fields)], **more}


class Author:
    def __init__(self, client, name="Ms Okafor", **options):
        self.client, self.account = client, Account(client, name, **options)

    def request(self, method, path, **body):
        headers = bearer(self.account.token)
        return self.client.request(method, f"/v1/editor/{path}", headers=headers, json=body or {})

    def ask(self, method, path, **body):
        answer = self.request(method, path, **body)
        assert answer.is_success, answer.text
        return answer.json() if answer.content else None

    def new_class(self, **settings):
        return Teacher(self.client, self.account.token, **settings)

    def write(self, *panels, **more):
        """The path of a new quest."""
        path = f"quests/{self.ask('POST', 'quests')['id']}"
        self.rewrite(path, *panels, **more)
        return path

    def rewrite(self, path, *panels, **more):
        self.ask(
            "PUT", path, manuscript=manuscript(*panels, **more), revision=self.ask("GET", path)["revision"]
        )

    def publish(self, path, *classes):
        """The quest's id."""
        self.ask("POST", f"{path}/publication")
        return self.ask("PUT", f"{path}/classes", classes=[each.id for each in classes])["id"]

    def preview(self, *panels, **more):
        """Of the last."""
        return self.ask("POST", "previews", manuscript=manuscript(*panels, **more), panel=len(panels))

    def send(self, path, name, data, **more):
        encoded = b64encode(data.encode() if isinstance(data, str) else data).decode()
        return self.request("POST", path, name=name, data=encoded, **more)

    def upload(self, name, data, **more):
        return self.send("pictures", name, data, **more).raise_for_status().json()["name"]

    def export(self, path):
        return b64decode(self.ask("GET", f"{path}/archive")["data"])
