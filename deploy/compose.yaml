# Sixth World on Postgres, behind Caddy, which fetches its own certificate. See docs/hosting.md.
name: sixthworld

services:
  app:
    build: ..
    command: [serve, --host, 0.0.0.0, --workers, "2"]
    environment:
      SIXTHWORLD_PUBLIC_URL: ${SIXTHWORLD_PUBLIC_URL:?Put it in deploy/.env}
      DATABASE_URL: postgres://sixthworld:${DATABASE_PASSWORD:?Put it in deploy/.env}@database/sixthworld
      FORWARDED_ALLOW_IPS: "*" # only the proxy can reach this port
    volumes: [data:/data]
    depends_on:
      database: {condition: service_healthy}
    restart: unless-stopped

  database:
    image: postgres:17
    environment:
      POSTGRES_USER: sixthworld
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD}
    volumes: [database:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, sixthworld]
      interval: 2s
      retries: 30
    restart: unless-stopped

  proxy:
    image: caddy:2
    command: [caddy, reverse-proxy, --from, "${SIXTHWORLD_PUBLIC_URL}", --to, "app:8000"]
    ports: ["80:80", "443:443"]
    volumes: [certificates:/data]
    restart: unless-stopped

volumes:
  data:
  database:
  certificates:
