"""The app factory."""

import re
from functools import cache

from flask import Flask, Response
from flask_cors import CORS
from werkzeug.middleware.proxy_fix import ProxyFix

from verbspace.api.openapi import openapi_yaml
from verbspace.api.problems import handle_problems
from verbspace.api.registry import Registry
from verbspace.api.routes import (
    analogy,
    annotate,
    classes,
    features,
    frames,
    neighbours,
    roles,
    service,
    verb,
    words,
)
from verbspace.api.server import access, telemetry
from verbspace.api.server.admission import Admission
from verbspace.api.server.cache import ReplyCache
from verbspace.api.server.isolation import Isolation
from verbspace.api.server.metrics import Metrics
from verbspace.api.server.rate_limit import RateLimiter
from verbspace.api.server.redis import OptionalRedis
from verbspace.api.settings import Settings
from verbspace.api.state import State
from verbspace.api.tools import brat, doccano, inception, label_studio
from verbspace.store.home import Home

RESOURCES = [
    module.resource
    for module in (
        neighbours,
        words,
        analogy,
        classes,
        features,
        roles,
        frames,
        verb,
        annotate,
        inception,
        label_studio,
        doccano,
        brat,
    )
]


@cache
def specification() -> str:
    return openapi_yaml(RESOURCES)


def create_app(settings: Settings) -> Flask:
    app = Flask(__name__)
    app.url_map.strict_slashes = app.url_map.merge_slashes = False
    app.register_blueprint(service.blueprint)
    for resource in RESOURCES:
        app.register_blueprint(resource.blueprint())
    app.add_url_rule(
        "/openapi.yaml", "openapi", lambda: Response(specification(), mimetype="text/yaml")
    )
    state = app.extensions["verbspace"] = _state(app, settings)
    handle_problems(app, state.registry)

    keys = access.Keys(settings.api_keys)
    limiter = RateLimiter(settings.rate_limit, state.redis) if settings.rate_limit else None
    access.guard(app, keys, limiter)
    if settings.cors_origins:
        # flask-cors reads a string with a bracket or a star in it as a loose pattern.
        origins = [
            o if o == "*" else re.compile(rf"{re.escape(o)}\Z") for o in settings.cors_origins
        ]
        exposed = ["ETag", "Retry-After", "X-Request-ID", "X-Verbspace-Release"]
        CORS(app, resources="/v1/*", origins=origins, expose_headers=exposed, max_age=3600)

    wsgi = telemetry.observe(access.accept_key_in_tool_path(app.wsgi_app, keys), state.metrics)
    if settings.trusted_proxies:
        wsgi = ProxyFix(wsgi, x_for=settings.trusted_proxies)
    app.wsgi_app = wsgi  # type: ignore[method-assign, assignment]
    return app


def _state(app: Flask, settings: Settings) -> State:
    registry = Registry(Home(settings.home))
    redis = OptionalRedis(settings.redis_url) if settings.redis_url else None
    isolation = Isolation((e for resource in RESOURCES for e in resource.endpoints), registry)
    metrics = Metrics(rule.rule for rule in app.url_map.iter_rules())
    cache = ReplyCache(redis, settings.cache_seconds)
    return State(registry, cache, redis, Admission(isolation), isolation, metrics)
