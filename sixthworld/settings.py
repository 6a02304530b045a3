"""Django's settings. What a host may change comes from the environment: see docs/hosting.md."""

import gc
import os
import re
from typing import Any
from urllib.parse import urlsplit

import environ
from csp.constants import NONE, SELF
from django.core.exceptions import ImproperlyConfigured

from sixthworld.datafolder import data_folder, private_file, secret_key
from sixthworld.logs import without_paths
from sixthworld.resources import resource_folder

# Starting up, and each request, makes thousands of objects, and by default stops to collect at every 700.
gc.set_threshold(30_000)

DATA_DIR = data_folder()
SECRET_KEY = os.environ.get("SIXTHWORLD_SECRET_KEY") or secret_key(DATA_DIR)
DEBUG = False

PUBLIC_URL = os.environ.get("SIXTHWORLD_PUBLIC_URL", "").strip().rstrip("/").lower()
LAN_URLS = os.environ.get("SIXTHWORLD_LAN_URLS", "").split()  # set by `serve --lan` for its workers
if PUBLIC_URL and not re.fullmatch(r"https?://[^/?#@\s]+", PUBLIC_URL):
    raise ImproperlyConfigured("SIXTHWORLD_PUBLIC_URL must look like https://games.example.org, with no path")
ALLOWED_HOSTS = [
    "127.0.0.1",
    "localhost",
    *(str(urlsplit(url).hostname) for url in [PUBLIC_URL, *LAN_URLS] if url),
]
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = PUBLIC_URL.startswith("https://")
SECURE_SSL_HOST = urlsplit(PUBLIC_URL).netloc
SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
SECURE_HSTS_SECONDS = 30 * 24 * 60 * 60
# Whether every other site under the host's domain has TLS, now and for good, is not ours to promise.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
SESSION_COOKIE_AGE = 180 * 24 * 60 * 60  # groups go weeks between game nights

DATABASES: dict[str, dict[str, Any]] = {}
if database_url := os.environ.get("DATABASE_URL", "").strip():
    if not database_url.startswith(("postgres://", "postgresql://")):
        raise ImproperlyConfigured("DATABASE_URL must look like postgres://user:password@host/database")
    DATABASES["default"] = {**environ.Env.db_url_config(database_url), "CONN_HEALTH_CHECKS": True}
    DATABASES["default"].setdefault("OPTIONS", {}).update(
        pool={"min_size": 1, "max_size": 10, "timeout": 10}, prepare_threshold=0
    )
else:
    DATABASES["default"] = {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": private_file(DATA_DIR / "sixthworld.sqlite3"),
        "CONN_MAX_AGE": None,
        # SQLite has no row locks: a write takes the whole file at once, and others wait their turn.
        "OPTIONS": {
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "cached_statements": 500,
            "init_command": "PRAGMA journal_mode=WAL",
        },
    }
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django_htmx",
    "sixthworld",
    "sixthworld.accounts",
    "sixthworld.backups",
    "sixthworld.campaigns",
    "sixthworld.dice",
    "dossiers",
    "sprawls",
]
MIDDLEWARE = [
    "sixthworld.guards.behind_proxy",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "sixthworld.guards.within_limits",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "sixthworld.accounts.middleware.SignInRequired",
]
ROOT_URLCONF = "sixthworld.urls"
CSRF_FAILURE_VIEW = "sixthworld.views.stale_form"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.jinja2.Jinja2",
        "DIRS": [resource_folder("templates")],
        "OPTIONS": {"environment": "sixthworld.jinja.environment"},
    }
]

SESSION_ENGINE = "sixthworld.accounts.sessions"
AUTHENTICATION_BACKENDS = ["sixthworld.accounts.sessions.Backend"]
AUTH_USER_MODEL = "accounts.User"
LOGIN_URL = LOGOUT_REDIRECT_URL = "accounts:login"
LOGIN_REDIRECT_URL = "home"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.Argon2PasswordHasher"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "object-src": [NONE],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STATIC_ROOT.mkdir(exist_ok=True)
STATICFILES_DIRS = [resource_folder("static")]
STORAGES = {"staticfiles": {"BACKEND": "sixthworld.staticfiles.HashedStorage"}}

TIME_ZONE = "UTC"
USE_I18N = False
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"console": {"class": "logging.StreamHandler", "level": "ERROR", "filters": [without_paths]}},
    "root": {"handlers": ["console"]},
    "loggers": {"django": {"handlers": []}},
}
