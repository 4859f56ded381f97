"""Running in production: gunicorn, keys and limits, Redis, telemetry."""
