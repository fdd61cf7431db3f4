"""Our stand-in for the rest of Open edX: one course, two people and a gradebook.

Everything that speaks LTI is the component's own: its pages, its script and the routes under /api/.
"""

import uuid
from collections import namedtuple
from importlib.resources import files
from types import SimpleNamespace

from django.conf import settings
from django.http import HttpResponse, JsonResponse
from django.urls import include, path
from lti_consumer import LtiConsumerXBlock
from lti_consumer.plugin import compat
from opaque_keys.edx.keys import UsageKey
from xblock.fields import ScopeIds
from xblock.reference.user_service import XBlockUser
from xblock.runtime import DictKeyValueStore, KvsFieldData, MemoryIdManager, NullI18nService, Runtime

Person = namedtuple("Person", "id role external_id")
PEOPLE = {
    "teacher": Person(1, "instructor", str(uuid.uuid4())),
    "pupil": Person(2, "student", str(uuid.uuid4())),
}
COURSE = SimpleNamespace(display_name_with_default="English 7", display_org_with_default="Riverside")
LOCATION = UsageKey.from_string("block-v1:Riverside+English7+2030+type@lti_consumer+block@homework")
JQUERY = files("django") / "contrib/admin/static/admin/js/vendor/jquery/jquery.min.js"

fields = KvsFieldData(DictKeyValueStore())
grades = {}


class Users:
    def __init__(self, person):
        self._person = person

    def get_current_user(self):
        user = XBlockUser(emails=[])
        about = {"is_authenticated": True, "user_id": self._person.id, "user_role": self._person.role}
        user.opt_attrs = {f"edx-platform.{name}": value for name, value in about.items()}
        return user

    def get_external_user_id(self, _purpose):
        return self._person.external_id

    def rebind_noauth_module_to_user(self, _block, person):
        self._person = person


class Courseware(Runtime):
    handler_url = resource_url = local_resource_url = None

    def publish(self, _block, _kind, grade):
        name = next(name for name, person in PEOPLE.items() if person.id == grade["user_id"])
        grades[name] = {"points": grade["value"], "out_of": grade["max_value"]}


def component(person=None):
    users, ids = Users(person), MemoryIdManager()
    services = {"field-data": fields, "i18n": NullI18nService(), "user": users, "rebind_user": users}
    scope = ScopeIds(person and person.id, "lti_consumer", LOCATION, LOCATION)
    block = LtiConsumerXBlock(Courseware(ids, ids, services=services), scope_ids=scope)
    for name, value in {
        "category": "lti_consumer",
        "due": None,
        "graceperiod": None,
        **settings.COMPONENT,
    }.items():
        setattr(block, name, value)
    return block


# The component reaches the rest of Open edX through this one module.
compat.load_enough_xblock = compat.load_block_as_user = lambda _location: component()
compat.get_course_by_id = lambda _key: COURSE
compat.get_user_course_forum_role = lambda _user, _course: None
compat.get_user_from_external_user_id = {person.external_id: person for person in PEOPLE.values()}.get
compat.user_has_studio_write_access = lambda person, _course: person == PEOPLE["teacher"]


def signing_in(respond):
    def with_user(request):
        request.user = PEOPLE.get(request.COOKIES.get("person"))
        return respond(request)

    return with_user


def page(_request, name, view):
    fragment = getattr(component(PEOPLE[name]), view)({})
    response = HttpResponse(
        f"""<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
        <script>{JQUERY.read_text()}</script>{fragment.head_html()}
        <main class="xblock-student_view xblock-student_view-lti_consumer">{fragment.body_html()}</main>
        {fragment.foot_html()}<script>{fragment.js_init_fn}(null, document.querySelector("main"))</script>"""
    )
    response.set_cookie("person", name, samesite="None", secure=True)
    return response


urlpatterns = [
    path("api/", include("lti_consumer.plugin.urls")),
    path("studio", page, {"name": "teacher", "view": "author_view"}),
    path("unit", page, {"name": "pupil", "view": "student_view"}),
    path("grades", lambda _request: JsonResponse(grades)),
]
