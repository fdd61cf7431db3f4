"""Serves the component on loopback, prints the address, and ends when its input closes."""

import os
import sys
import threading
from pathlib import Path

import django
from django.conf import settings
from django.core.management import call_command
from django.core.servers.basehttp import ThreadedWSGIServer, WSGIRequestHandler
from django.core.wsgi import get_wsgi_application

folder, login_url, launch_url, jwks_url = sys.argv[1:]
sys.path.append(str(Path(__file__).parent))
os.environ["no_proxy"] = "*"
server = ThreadedWSGIServer(("127.0.0.1", 0), WSGIRequestHandler)
address = f"http://localhost:{server.server_port}"

settings.configure(
    SECRET_KEY="for tests",
    ALLOWED_HOSTS=["localhost"],
    INSTALLED_APPS=["django.contrib.auth", "django.contrib.contenttypes", "config_models", "lti_consumer"],
    DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": Path(folder, "openedx.db")}},
    MIGRATION_MODULES=dict.fromkeys(["auth", "contenttypes", "lti_consumer"]),
    MIDDLEWARE=["edx_django_utils.cache.middleware.RequestCacheMiddleware", "course.signing_in"],
    TEMPLATES=[{"BACKEND": "django.template.backends.django.DjangoTemplates", "APP_DIRS": True}],
    LOGGING={
        "version": 1,
        "handlers": {"log": {"class": "logging.StreamHandler"}},
        "root": {"handlers": ["log"]},
    },
    ROOT_URLCONF="course",
    LMS_ROOT_URL=address,
    PLATFORM_NAME="Open edX",
    SERVICE_VARIANT="lms",
    USAGE_ID_PATTERN=r"(?P<usage_id>[^/]+)",
    COMPONENT={
        "display_name": "Grammar homework",
        "lti_version": "lti_1p3",
        "lti_1p3_oidc_url": login_url,
        "lti_1p3_launch_url": launch_url,
        "lti_1p3_tool_key_mode": "keyset_url",
        "lti_1p3_tool_keyset_url": jwks_url,
        "lti_advantage_deep_linking_enabled": True,
        "lti_advantage_deep_linking_launch_url": launch_url,
        "has_score": True,
        "weight": 10,
    },
)
django.setup()
call_command("migrate", run_syncdb=True, verbosity=0)
server.set_app(get_wsgi_application())
threading.Thread(target=server.serve_forever, daemon=True).start()
print(address, flush=True)
sys.stdin.read()
