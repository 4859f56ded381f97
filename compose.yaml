# Two replicas, on ports 8000 and 8001 of this machine only, that share models and Redis.
services:
  build:
    build: .
    # Builds only what is missing, so that a restart is quick.
    entrypoint: ["sh", "-c", "for name in en ru ja; do test -f /data/models/$$name/current || verbspace build $$name || exit; done"]
    environment:
      VERBSPACE_MIRROR:
    volumes: ["models:/data"]
    healthcheck:
      disable: true

  verbspace: &replica
    build: .
    ports: ["127.0.0.1:8000:8000"]
    environment:
      VERBSPACE_REDIS_URL: redis://redis:6379/0
      # Those without a value are passed on only if they are set.
      VERBSPACE_API_KEYS:
      VERBSPACE_RATE_LIMIT:
    # Large bodies wait in /tmp, so it is a volume and not memory.
    volumes: ["models:/data:ro", "/tmp"]
    read_only: true
    restart: unless-stopped
    stop_grace_period: 35s
    depends_on:
      build:
        condition: service_completed_successfully
      redis:
        condition: service_started

  verbspace-2:
    <<: *replica
    ports: ["127.0.0.1:8001:8000"]

  redis:
    image: redis:7-alpine
    command: ["redis-server", "--save", "", "--maxmemory", "256mb", "--maxmemory-policy", "allkeys-lru"]
    restart: unless-stopped

volumes:
  models:
