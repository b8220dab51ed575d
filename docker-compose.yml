# One server on plain HTTP:
#   docker compose up -d
# Several servers behind Caddy, with a certificate for your domain (see docs/redis.md):
#   SAMEDEAL_DOMAIN=cards.example.org docker compose --profile public up -d caddy

x-server: &server
  build: .
  restart: unless-stopped
  depends_on:
    redis:
      condition: service_healthy
  # Its health check, on /readyz, is in the Dockerfile.

x-settings: &settings
  SAMEDEAL_REDIS_URL: redis://redis:6379/0
  # With no value here, each is passed on from your shell or .env file, if it is set there.
  SAMEDEAL_TIME_ZONE:
  SAMEDEAL_INVITE_ONLY:
  SAMEDEAL_METRICS_TOKEN:
  SAMEDEAL_WORKERS:

services:
  server:
    <<: *server
    ports:
      - "${SAMEDEAL_PORT:-8080}:8080"
    environment:
      <<: *settings
      # The address that players use, such as http://192.168.1.20:8080. See docs/hosting.md.
      SAMEDEAL_PUBLIC_URL: ${SAMEDEAL_PUBLIC_URL:-}

  servers:
    <<: *server
    profiles: [public]
    deploy:
      replicas: ${SAMEDEAL_SERVERS:-2}
    environment:
      <<: *settings
      SAMEDEAL_PUBLIC_URL: https://${SAMEDEAL_DOMAIN:-localhost}
      # Docker picks Caddy's address from these. No port is published, so only Caddy connects.
      SAMEDEAL_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16

  caddy:
    image: caddy:2-alpine
    profiles: [public]
    restart: unless-stopped
    ports:
      - "80:80"
      - "443:443"
      # Caddy offers HTTP/3, which runs over UDP.
      - "443:443/udp"
    environment:
      SAMEDEAL_DOMAIN: ${SAMEDEAL_DOMAIN:-localhost}
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on:
      servers:
        condition: service_healthy

  redis:
    image: valkey/valkey:8-alpine
    restart: unless-stopped
    command: valkey-server --appendonly yes --appendfsync always --maxmemory-policy noeviction
    volumes:
      - games:/data
    healthcheck:
      test: ["CMD-SHELL", "valkey-cli ping | grep -q PONG"]
      interval: 5s
      timeout: 3s
      retries: 20

volumes:
  games:
  certificates:
